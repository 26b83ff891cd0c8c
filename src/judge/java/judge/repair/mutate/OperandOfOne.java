package judge.repair.mutate;

import judge.syntax.Match;
import judge.syntax.Token;

/** Turns "depth + 1" into "depth", and "n" into "n + 1" and "n - 1". */
final class OperandOfOne extends Operator {
  OperandOfOne() {
    super("operand-of-one");
  }

  @Override
  void mutate() {
    for (Token one : findTokens("1")) {
      Token last = one.previous.previous;
      if (one.previous.is("+ -") && last.endsValue() && !one.next.is("* /")) {
        replace(last, one, source.of(last, last));
      }
    }
    for (Match operand : find("$x")) {
      boolean standsAlone =
          operand.first.previous.is("( [ , = return <<") && operand.last.next.is(", ) ] ; <<");
      if (!standsAlone || !source.isExecutable(operand.first.node) || !mayBeNumeric(operand)) {
        continue;
      }
      replace(operand, operand.getText() + " + 1");
      replace(operand, operand.getText() + " - 1");
    }
  }

  /** A name that is ever indexed, called or asked for a member is no number by itself. */
  private boolean mayBeNumeric(Match operand) {
    if (!operand.first.isName || operand.first.isDeclared()) return false;
    // What a call gives is surely a number only at the end of a range.
    if (operand.last.is(")")) return operand.last.next.partner.previous.is("range");
    return !operand.isName()
        || source.uses.get(operand.first.word).stream()
            .noneMatch(use -> use.next.is("[ ( .") || use.previous.is("]"));
  }
}
