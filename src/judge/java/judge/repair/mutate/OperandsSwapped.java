package judge.repair.mutate;

import judge.syntax.Token;

/** Turns "a && b" into "b && a", and "a - b" into "b - a". */
final class OperandsSwapped extends Operator {
  OperandsSwapped() {
    super("operands-swapped");
  }

  @Override
  void mutate() {
    for (Token sign : findTokens("&& || -")) {
      Token first = sign;
      while (!endsOperand(first.previous, sign, "( [ { = return")) {
        first = first.previous.partner;
      }
      Token last = sign;
      while (!endsOperand(last.next, sign, ") ] }")) last = last.next.partner;
      if (first == sign || last == sign || last.isLiteral && sign.is("-")) continue;
      replace(
          first,
          last,
          source.of(sign.next, last)
              + " "
              + source.of(sign, sign)
              + " "
              + source.of(first, sign.previous));
    }
  }

  private static boolean endsOperand(Token token, Token sign, String brackets) {
    return token.word.isEmpty()
        || token.is(brackets)
        || token.is("&& || , ; ? : if else")
        || sign.is("-") && token.is("+ - < <= > >= == != << += -=");
  }
}
