package judge.repair.decide;

import static java.util.Arrays.asList;

import java.util.List;
import judge.Numbers;
import judge.syntax.Source;
import judge.syntax.Token;

/** Counts the places at which a program agrees with the numbers of the problem's statement. */
final class ProblemConstants {
  private ProblemConstants() {}

  static long countOccurrences(Source source, Numbers numbers) {
    long count = 0;
    for (Token token : source.tokens) {
      Integer value = source.evaluateConstant(token);
      if (value == null || token.next.is("=") || token.previous.is("#define")) continue;
      Integer limit = findLimit(source, token, value);
      if (limit != null) {
        if (numbers.limits.contains(limit)) count++;
        if (numbers.ranges.contains(findRange(source, token, limit))) count++;
      } else if (value > 1
          && (numbers.limits.contains(value) || numbers.limits.contains(value + 1))) {
        count++;
      }
    }
    return count;
  }

  /**
   * Returns the first value on the high side of a bound, which is 7 for both "d < 7" and "d <= 6".
   */
  private static Integer findLimit(Source source, Token number, int value) {
    Token after = number.next;
    if (after.is("+ -") && source.evaluateConstant(after.next) != null) {
      value += (after.is("+") ? 1 : -1) * source.evaluateConstant(after.next);
      after = after.next.next;
    }
    Token sign = number.previous;
    if (sign.is("< <= > >=")) {
      // In "cell + 6 > 100" the bound is on the cell, and is not 100.
      Integer term = sign.previous.previous.is("+") ? source.evaluateConstant(sign.previous) : null;
      return (sign.is("< >=") ? value : value + 1) - (term == null ? 0 : term);
    }
    if (after.is("< <= > >=") && !sign.is("+ - *")) return after.is("< >=") ? value + 1 : value;
    if (after.is(",") && sign.is(",") && after.next.is("-1") && number.node.isLoop()) {
      return value + 1;
    }
    return after.is(")") && after.partner.previous.is("range") ? (Integer) value : null;
  }

  /**
   * Returns the lowest value and the limit of the loop that has this bound, whichever way it runs.
   */
  private static List<Integer> findRange(Source source, Token bound, int limit) {
    Token start =
        bound.previous.is(",")
            ? bound.previous.previous
            : bound.previous.previous.previous.previous;
    Integer first = bound.node.isLoop() ? source.evaluateConstant(start) : null;
    if (first == null) return List.of();
    return first < limit ? asList(first, limit) : asList(limit, first + 1);
  }
}
