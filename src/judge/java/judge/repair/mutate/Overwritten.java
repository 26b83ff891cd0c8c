package judge.repair.mutate;

import judge.syntax.Match;

/** Turns "popped = search(r, c)" into "popped |= search(r, c)". */
final class Overwritten extends Operator {
  Overwritten() {
    super("overwritten");
  }

  @Override
  void mutate() {
    for (Match statement : findStatements("$total = $function(...);")) {
      Match total = statement.get("$total");
      if (!total.isName() || !source.functions.containsKey(statement.get("$function").getText())) {
        continue;
      }
      if (!find(total.getText() + " = false").isEmpty()) replace(total.last.next, "|=");
      if (!find(total.getText() + " = 0", total.getText() + " = 1").isEmpty()) {
        replace(total.last.next, "+=");
      }
    }
  }
}
