package judge.repair.mutate;

import judge.syntax.Token;

/** Turns "count = 0" into "count = 1" and "count = -1". */
final class ConstantByOne extends Operator {
  /** A bigger number stands for infinity, or for room to spare. */
  private static final int LARGEST = 200;

  ConstantByOne() {
    super("constant-by-one");
  }

  @Override
  void mutate() {
    for (Token number : source.tokens) {
      Integer value = number.isLiteral ? source.evaluateConstant(number) : null;
      if (value == null || value > LARGEST || number.isASize()) continue;
      // "x + 0" is for OperandOfOne to write.
      if (value != 1 || !number.previous.is("+ -")) replace(number, value - 1);
      replace(number, value + 1);
    }
  }
}
