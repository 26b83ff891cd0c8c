package boj.grading;

import boj.format.Excerpt;
import boj.format.OutputComparison;
import boj.i18n.Message;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Pattern;
import judge.Case;

/** What a report shows of a wrong output, which may itself be too long to keep. */
public final class Mismatch {
  private static final Pattern ONE_NUMBER = Pattern.compile("-?\\d{1,20}");

  final boolean needsExcerpt;

  /** The parts around the first difference. One of several lines starts with a line break. */
  public final String expected;

  public final String actual;
  public final Optional<Message> reason;

  /** The line of the expected output, from 1, in which the two first differ. */
  public final int line;

  /** The words with which the problem's checker rejected it. */
  public final Optional<String> rejection;

  /**
   * Returns empty if {@code output} is correct. An output that differs goes to the problem's
   * checker.
   */
  static Optional<Mismatch> of(Case c, String output) throws IOException, InterruptedException {
    OutputComparison comparison = c.compare(output);
    if (comparison.isEqual()) return Optional.empty();
    if (c.checker.isEmpty()) return Optional.of(new Mismatch(comparison, Optional.empty()));
    Optional<String> rejection = c.checker.get().objection(c, output);
    return rejection.map(words -> new Mismatch(comparison, rejection));
  }

  private Mismatch(OutputComparison comparison, Optional<String> rejection) {
    this.rejection = rejection;
    line = Excerpt.getDifferenceLine(comparison);
    boolean isPlain = rejection.isEmpty() && ONE_NUMBER.matcher(comparison.expected).matches();
    needsExcerpt = !isPlain || comparison.differsOnlyInNotation();
    // Where a checker judges, the first difference from the answer need not be the fault.
    boolean isWhole = rejection.isPresent() && !comparison.differsOnlyInDecimals();
    expected =
        !needsExcerpt
            ? ""
            : isWhole ? formatStart(comparison.expected) : Excerpt.formatExpected(comparison);
    actual =
        !needsExcerpt
            ? ""
            : isWhole ? formatStart(comparison.actual) : Excerpt.formatActual(comparison);
    reason =
        needsExcerpt
            ? selectReasonKey(comparison)
                .map(key -> new Message(key, Excerpt.getDifferenceLine(comparison)))
            : Optional.empty();
  }

  private Optional<String> selectReasonKey(OutputComparison comparison) {
    boolean allowsAnError = rejection.isPresent() || comparison.hasTolerance();
    if (!allowsAnError && comparison.differsOnlyInNotation()) {
      return Optional.of("differs.exponent");
    }
    if (comparison.differsOnlyInDecimals()) {
      return Optional.of(allowsAnError ? "differs.imprecise" : "differs.decimals");
    }
    if (rejection.isPresent()) return Optional.of("differs.checker");
    if (comparison.differsOnlyInWhiteSpace()) return Optional.of("differs.white-space");
    return Optional.of("differs.line")
        .filter(key -> (comparison.expected + comparison.actual).contains("\n"));
  }

  public static String formatStart(String output) {
    return (output.contains("\n") ? "\n" : "") + Excerpt.formatFirstLines(output);
  }
}
