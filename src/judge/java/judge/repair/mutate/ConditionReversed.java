package judge.repair.mutate;

import judge.syntax.Match;
import judge.syntax.Token;

/** Puts a "!" in or takes it out. */
final class ConditionReversed extends Operator {
  ConditionReversed() {
    super("condition-reversed");
  }

  @Override
  void mutate() {
    for (Token not : findTokens("!")) {
      replace(not, not.next, source.of(not.next, not.next));
    }
    for (Match test : find("if ($test", "while ($test", "&& $test", "|| $test")) {
      if (test.last.isLiteral) continue;
      if (test.last.next.is("&& || )")) replace(test.get("$test"), test.expandTemplate("!$test"));
      if (test.last.next.is("in")) replace(test.last.next, "not in");
    }
  }
}
