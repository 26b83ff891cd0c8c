package boj.format;

import java.math.BigDecimal;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;

/** An output beside the right one, compared as BOJ does. The tests and the checker both use it. */
public final class OutputComparison {
  /** The exponent and the digits are bounded, so that no output can stall the arithmetic. */
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d{1,999}(\\.\\d{0,9999})?|\\.\\d{1,9999})([eE][+-]?\\d{1,3})?");

  /** Decimals that are further apart than this are a wrong answer, and not a matter of rounding. */
  private static final BigDecimal ROUNDING = new BigDecimal("1e-2");

  /** C++ prints six digits of a number before its exponent. */
  private static final BigDecimal SIX_DIGITS = new BigDecimal("1e-5");

  /** Both have LF for a line break, and no white space at the end. */
  public final String expected;

  public final String actual;

  /** Where they first differ, as an index into each. One past the end means a missing line. */
  private int inExpected;

  private int inActual;

  /**
   * Where the last word before the first difference starts. The earlier ones need no second look.
   */
  private int wordInExpected;

  private int wordInActual;

  private final boolean equal;
  private final boolean hasTolerance;

  /**
   * With a {@code tolerance}, tokens are compared and white space only separates them. It is null
   * for exact comparison.
   */
  public OutputComparison(String expected, String actual, BigDecimal tolerance) {
    this.expected = trimOutput(expected);
    this.actual = trimOutput(actual);
    hasTolerance = tolerance != null;
    equal =
        tolerance == null ? compareCharacters() : compareTokens((e, a) -> isClose(e, a, tolerance));
    wordInExpected = findTokenStart(this.expected, inExpected);
    wordInActual = findTokenStart(this.actual, inActual);
    // Where one text ends with a whole line and the other goes on, the next line is what differs.
    if (!equal
        && inExpected > 0
        && isAtLineEnd(this.expected, inExpected)
        && isAtLineEnd(this.actual, inActual)) {
      inExpected += this.expected.startsWith(" ", inExpected) ? 2 : 1;
      inActual += this.actual.startsWith(" ", inActual) ? 2 : 1;
    }
  }

  /** Copies {@code other}, so that the copy's indexes can be moved. */
  private OutputComparison(OutputComparison other) {
    expected = other.expected;
    actual = other.actual;
    equal = other.equal;
    hasTolerance = other.hasTolerance;
    wordInExpected = other.wordInExpected;
    wordInActual = other.wordInActual;
  }

  private static int findTokenStart(String text, int index) {
    while (index > 0 && isWhiteSpace(text.charAt(index - 1))) index--;
    while (index > 0 && !isWhiteSpace(text.charAt(index - 1))) index--;
    return index;
  }

  private static boolean isAtLineEnd(String text, int index) {
    return index == text.length() || text.startsWith("\n", index) || text.startsWith(" \n", index);
  }

  public boolean isEqual() {
    return equal;
  }

  public int getExpectedIndex() {
    return inExpected;
  }

  public int getActualIndex() {
    return inActual;
  }

  public boolean differsOnlyInWhiteSpace() {
    return !equal && new OutputComparison(this).compareTokens((e, a) -> false);
  }

  public boolean hasTolerance() {
    return hasTolerance;
  }

  /** Returns whether the numbers differ only in exponent notation, as 1.25E7 and 12500000.0 do. */
  public boolean differsOnlyInNotation() {
    return !equal
        && !differsOnlyInWhiteSpace()
        && new OutputComparison(this)
            .compareTokens((e, a) ->
                a.matches(".*[eE].*") && !e.matches(".*[eE].*") && isClose(e, a, SIX_DIGITS));
  }

  public boolean differsOnlyInDecimals() {
    return !equal
        && !differsOnlyInWhiteSpace()
        && new OutputComparison(this)
            .compareTokens((e, a) -> e.contains(".") && isClose(e, a, ROUNDING));
  }

  /**
   * At a difference, a space followed by a line break matches a line break alone. Failing that, a
   * space matches a line break.
   */
  private boolean compareCharacters() {
    // Where the outputs began to differ within the current run of white space.
    int[] runStart = null;
    while (inExpected < expected.length() && inActual < actual.length()) {
      char expectedChar = expected.charAt(inExpected);
      char actualChar = actual.charAt(inActual);
      if (mapNewlineToSpace(expectedChar) != mapNewlineToSpace(actualChar)) {
        if (runStart != null && (isWhiteSpace(expectedChar) || isWhiteSpace(actualChar))) {
          inExpected = runStart[0];
          inActual = runStart[1];
        }
        return false;
      }
      if (!isWhiteSpace(expectedChar)) runStart = null;
      if (expectedChar != actualChar && runStart == null) {
        runStart = new int[] {inExpected, inActual};
      }
      if (actualChar == '\n' && expected.startsWith(" \n", inExpected)) inExpected++;
      if (expectedChar == '\n' && actual.startsWith(" \n", inActual)) inActual++;
      inExpected++;
      inActual++;
    }
    return isAtBothEnds();
  }

  private boolean compareTokens(BiPredicate<String, String> isWithinTolerance) {
    inExpected = skipCharacters(expected, wordInExpected, true);
    inActual = skipCharacters(actual, wordInActual, true);
    while (!isAtBothEnds()) {
      String expectedToken =
          expected.substring(inExpected, skipCharacters(expected, inExpected, false));
      String actualToken = actual.substring(inActual, skipCharacters(actual, inActual, false));
      if (!expectedToken.equals(actualToken)
          && !isWithinTolerance.test(expectedToken, actualToken)) {
        return false;
      }
      inExpected += expectedToken.length();
      inActual += actualToken.length();
      if (inExpected == expected.length() || inActual == actual.length()) return isAtBothEnds();
      inExpected = skipCharacters(expected, inExpected, true);
      inActual = skipCharacters(actual, inActual, true);
    }
    return true;
  }

  private boolean isAtBothEnds() {
    return inExpected == expected.length() && inActual == actual.length();
  }

  /** The absolute error or the relative one may be the smaller. */
  private static boolean isClose(String expectedToken, String actualToken, BigDecimal tolerance) {
    if (!NUMBER.matcher(expectedToken).matches() || !NUMBER.matcher(actualToken).matches()) {
      return false;
    }
    BigDecimal right = new BigDecimal(expectedToken);
    BigDecimal allowed = tolerance.multiply(right.abs().max(BigDecimal.ONE));
    return right.subtract(new BigDecimal(actualToken)).abs().compareTo(allowed) <= 0;
  }

  private static int skipCharacters(String text, int index, boolean whiteSpace) {
    while (index < text.length() && isWhiteSpace(text.charAt(index)) == whiteSpace) index++;
    return index;
  }

  /** Removes white space from the end of {@code output}, and replaces CRLF with LF. */
  public static String trimOutput(String output) {
    int end = output.length();
    while (end > 0 && isWhiteSpace(output.charAt(end - 1))) end--;
    String text = output.substring(0, end);
    return text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n");
  }

  private static boolean isWhiteSpace(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
  }

  private static char mapNewlineToSpace(char c) {
    return c == '\n' ? ' ' : c;
  }
}
