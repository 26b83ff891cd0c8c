package judge;

import boj.format.Origin;
import boj.format.OutputComparison;
import boj.format.Provenance;
import boj.format.TestCaseFiles;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An input with its right answer. */
public final class Case {
  /** Judges an output that differs from the answer, where several may be right. */
  public interface Checker {
    /** Why the output is wrong, if it is. Throws if that cannot be told. */
    Optional<String> objection(Case c, String output) throws IOException, InterruptedException;
  }

  /** In characters, with its answer. A worker's buffers hold twice as much. */
  public static final int MOST_IF_SMALL = 32 * 1024;

  public final String name;
  public final String input;

  /** Null where it is not known. Then a run can fail only by a crash or a limit. */
  public final String expected;

  public final Optional<Checker> checker;

  /** Empty for our two problems, whose cases need no proof. */
  public final Optional<Origin> origin;

  /** Whether the input is from a generator of a built-in problem, or was shrunk from such a one. */
  public final boolean isGenerated;

  private final BigDecimal tolerance;

  public Case(String name, String input, String expected) {
    this(name, input, expected, null, null, null);
  }

  /**
   * {@code tolerance} is null for exact comparison, {@code checker} is null if there is no output
   * validator, and {@code origin} is null for a built-in problem.
   */
  public Case(
      String name,
      String input,
      String expected,
      BigDecimal tolerance,
      Checker checker,
      Origin origin) {
    this(name, input, expected, tolerance, checker, origin, false);
  }

  private Case(
      String name,
      String input,
      String expected,
      BigDecimal tolerance,
      Checker checker,
      Origin origin,
      boolean isGenerated) {
    this.isGenerated = isGenerated;
    this.origin = Optional.ofNullable(origin);
    this.tolerance = tolerance;
    this.checker = Optional.ofNullable(checker);
    this.name = name;
    this.input = input;
    this.expected = expected;
  }

  /**
   * Reads every pair of name.in and name.out in the directory, in order of name. A BOM, CRLF and a
   * missing last line break are fixed.
   */
  public static List<Case> readAll(Path directory) throws IOException {
    List<Case> cases = new ArrayList<>();
    for (TestCaseFiles file : TestCaseFiles.listCases(directory)) {
      boolean isWhole = file.getInputFile().isPresent() && file.getAnswerFile().isPresent();
      if (!isWhole && !file.isUnpaired()) continue;
      cases.add(
          new Case(
              file.name,
              file.readInput().stripTrailing() + "\n",
              file.readExpected().stripTrailing()));
    }
    if (cases.isEmpty()) throw new IOException(directory + " has no cases");
    return cases;
  }

  public Case withGenerated(boolean isGenerated) {
    return new Case(
        name, input, expected, tolerance, checker.orElse(null), origin.orElse(null), isGenerated);
  }

  /**
   * Returns this case with {@code head} in front of its input. The output is judged against the
   * original input.
   */
  public Case withAHead(String head) {
    Checker asBefore = (longer, output) -> checker.get().objection(this, output);
    return new Case(
        name, head + input, expected, tolerance, checker.isPresent() ? asBefore : null, null);
  }

  /**
   * Returns whether it was generated for a problem directory, and so may be harder than any of
   * BOJ's.
   */
  public boolean mayBeHarderThanBoj() {
    return origin.isPresent() && !(origin.get().provenance() instanceof Provenance.Stored);
  }

  public boolean isAtTheLimits() {
    return origin.filter(Origin::isAtTheLimits).isPresent();
  }

  /** Returns whether it can go to a worker, and be kept by the thousand. */
  public boolean isSmall() {
    return input.length() + (expected == null ? 0 : expected.length()) <= MOST_IF_SMALL;
  }

  /** Compares as BOJ does. */
  public boolean accepts(String output) {
    return compare(output).isEqual();
  }

  public OutputComparison compare(String output) {
    return new OutputComparison(expected, output, tolerance);
  }

  @Override
  public String toString() {
    return name;
  }
}
