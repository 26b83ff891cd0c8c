package judge.repair.mutate;

import java.util.List;
import judge.syntax.Match;
import judge.syntax.Syntax;

/** Turns "x < 6" into "0 <= x && x < 6". */
final class MissingLowerBound extends Operator {
  MissingLowerBound() {
    super("missing-lower-bound");
  }

  @Override
  void mutate() {
    for (Match test : find("$x < $size", "$x >= $size")) {
      Integer size = source.evaluateConstant(test.last);
      boolean isSize = size != null && numbers.sides.contains(size);
      if (!isSize || test.first.node.isLoop()) continue;
      String x = test.expandTemplate("$x");
      List<Match> lowerBounds =
          find("0 <= " + x, "0 < " + x, x + " < 0", x + " <= 0", x + " >= 0", x + " > 0");
      if (lowerBounds.stream().anyMatch(bound -> bound.first.node == test.first.node)) continue;
      String inside = source.syntax == Syntax.PYTHON ? "0 <= $x < $size" : "0 <= $x && $x < $size";
      replace(
          test,
          test.expandTemplate(test.get("$x").last.next.is("<") ? inside : "$x < 0 || $x >= $size"));
    }
  }
}
