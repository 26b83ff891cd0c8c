package judge.repair.mutate;

import static java.util.Arrays.asList;

import judge.syntax.Token;

/** Turns "{0, 0, 1, 1}" into "{0, 0, -1, 1}". */
final class DirectionTypo extends Operator {
  DirectionTypo() {
    super("direction-typo");
  }

  @Override
  void mutate() {

    String[] lines = source.text.split("\n");
    for (Token step : findTokens("-1 0 1")) {
      boolean isListed = step.previous.is("{ [ ( ,") && step.next.is(", ) ] }");
      String line = lines[step.line - 1];
      if (!isListed || !line.matches("(.*\\b[01]\\b){4}.*") || line.contains("range")) continue;
      for (String other : asList("-1", "0", "1")) replace(step, other);
    }
  }
}
