package judge.repair.mutate;

import java.util.Collections;
import judge.syntax.Match;

/** Adds "if (next > 100) continue" after "next = cell + die". */
final class RollPastGoal extends Operator {
  RollPastGoal() {
    super("roll-past-goal");
  }

  @Override
  void mutate() {
    if (numbers.sides.isEmpty()) return;
    String beyond = " > " + (Collections.max(numbers.sides) - 1) + ") continue;";
    for (Match lookup : find("[$cell + $die]")) {
      if (!lookup.last.previous.isLiteral) {
        insert(lookup.first.node, false, lookup.expandTemplate("if ($cell + $die" + beyond));
      }
    }
    for (Match roll : find("$next = $cell + $die;")) {
      String next = roll.expandTemplate("$next");
      if (!roll.get("$next").isName()
          || !find(next + " >", next + " <", next + " >=", next + " <=").isEmpty()) continue;
      insert(roll.first.node, true, roll.expandTemplate("if ($next" + beyond));
    }
  }
}
