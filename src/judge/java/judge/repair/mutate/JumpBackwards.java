package judge.repair.mutate;

import static java.util.Arrays.asList;

import judge.syntax.Match;

/** Turns "jump[to] = from" into "jump[from] = to". */
final class JumpBackwards extends Operator {
  JumpBackwards() {
    super("jump-backwards");
  }

  @Override
  void mutate() {
    for (Match jump : find("[$from] = $to;", ".put($from, $to)", ".set($from, $to)")) {
      Match from = jump.get("$from");
      Match to = jump.get("$to");
      if (from.first.previous.previous.is("]") || from.first.isLiteral || to.last.isLiteral) {
        continue;
      }
      addMutant(
          asList(createReplacement(from, to.getText()), createReplacement(to, from.getText())));
    }
  }
}
