package testkit;

import static java.util.stream.Collectors.joining;

import boj.format.Excerpt;
import boj.format.OutputComparison;
import boj.format.ResourceLimits;
import boj.format.TestCaseFiles;
import boj.grading.RunResult;
import boj.process.TerminationReason;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Why a case did not pass, in few enough lines to read.
 *
 * @param headline names the file, and is all that is shown of any failure but the first
 * @param isSkip whether the case has no verdict, because another had already failed
 */
record FailureMessage(String headline, List<String> details, boolean isSkip) {
  /** An output that is this much longer than twice the expected one comes from an endless loop. */
  private static final int SPARE_CHARACTERS = 1000;

  /** A NullPointerException says only at the end of a long message what was null. */
  private static final int MAX_EXCEPTION_LENGTH = 300;

  private static final int STDERR_LINES = 5;

  static FailureMessage ofSkip(TestCaseFiles file, String reason) {
    return new FailureMessage(file.name + ".in: " + reason, List.of(), true);
  }

  static FailureMessage ofError(TestCaseFiles file, String reason) {
    return new FailureMessage(file.name + ".in: " + reason, List.of(), false);
  }

  static FailureMessage of(TestCaseFiles file, RunResult run, boolean hasTimeLimit) {
    List<String> details = new ArrayList<>(describeInput(file, run.testCase.input));
    String verdict =
        switch (run.verdict) {
          case TIME_LIMIT -> describeTimeout(run, hasTimeLimit);
          case MEMORY_LIMIT -> "out of memory: BOJ's limit is " + run.limits.memoryMb + " MB";
          case RUNTIME_ERROR ->
              "runtime error"
                  + (run.exitStatus == 0 ? " in a thread" : ", exit status " + run.exitStatus);
          case WRONG_ANSWER -> describeWrongAnswer(file, run, details);
          case PASSED -> throw new IllegalArgumentException(file.name + " passed");
        };
    details.addAll(describeStderr(run));
    return new FailureMessage(file.name + ".in: " + verdict, details, false);
  }

  private static List<String> describeInput(TestCaseFiles file, String input) {
    if (input.isEmpty()) return List.of("input:    (nothing)");
    String label =
        Excerpt.isShort(input)
            ? "input:"
            : "input, all of which is in " + file.getInputFile().orElseThrow() + ":";
    return List.of(label, Excerpt.formatStart(input));
  }

  private static String describeTimeout(RunResult run, boolean hasTimeLimit) {
    String limit =
        hasTimeLimit
            ? "BOJ's limit is " + ResourceLimits.formatSeconds(run.limits.millis) + " s"
            : "metadata.yaml gives no timeLimitMs";
    String stopped =
        "it was stopped after "
            + ResourceLimits.formatSeconds(run.millis / 100 * 100)
            + " s, and "
            + limit;
    if (!run.wholeOutput.isBlank() && run.testCase.accepts(run.output)) {
      return "it printed the right answer, but a thread is left running: " + stopped;
    }
    boolean isEndless =
        run.wholeOutput.length() > 2L * run.testCase.expected.length() + SPARE_CHARACTERS;
    return (isEndless ? "prints without end: " : "too slow: ") + stopped;
  }

  /** Returns the verdict, and adds the outputs to {@code details}. */
  private static String describeWrongAnswer(
      TestCaseFiles file, RunResult run, List<String> details) {
    if (run.terminationReason == TerminationReason.TOO_MUCH_OUTPUT) {
      return "prints without end: it was stopped at the limit of "
          + ResourceLimits.MAX_OUTPUT_MB
          + " MB";
    }
    Optional<String> rejection = run.mismatch.flatMap(mismatch -> mismatch.rejection);
    if (rejection.isPresent()) {
      details.addFirst("  " + rejection.get());
      details.add(addLabel("actual:   ", run.mismatch.get().actual));
      return "wrong answer, says the checker";
    }
    OutputComparison comparison = run.testCase.compare(run.wholeOutput);
    details.add(addLabel("expected: ", Excerpt.formatExpected(comparison)));
    details.add(addLabel("actual:   ", Excerpt.formatActual(comparison)));
    if (!comparison.hasTolerance() && comparison.differsOnlyInNotation()) {
      details.add("Java prints a large or tiny double with an exponent. Use a format, as in");
      details.add("System.out.printf(\"%.1f\", x).");
    } else if (!comparison.hasTolerance() && comparison.differsOnlyInDecimals()) {
      details.add("Only decimals differ. If the problem allows an error, put a line such as");
      details.add(
          "\"tolerance: 1e-9\" in "
              + file.getInputFile().orElseThrow().resolveSibling("metadata.yaml"));
    }
    String verdict =
        comparison.differsOnlyInWhiteSpace() ? "only white space differs, first" : "wrong answer";
    return verdict + " on line " + Excerpt.getDifferenceLine(comparison);
  }

  private static List<String> describeStderr(RunResult run) {
    List<String> lines = new ArrayList<>();
    if (!run.crash.exception.isEmpty()) {
      lines.add(
          Excerpt.formatLine(
              run.crash.exception.replaceFirst("^java\\.\\w+\\.", ""), MAX_EXCEPTION_LENGTH));
    }
    if (!run.crash.sourceLocation.isEmpty()) lines.add("  at " + run.crash.sourceLocation);
    run.crash.signal.ifPresent(signal -> lines.add(signal.toString()));
    List<String> stderr = run.stderr.lines().filter(line -> !line.isBlank()).toList();
    if (!stderr.isEmpty()) lines.add("the end of stderr:");
    stderr.stream()
        .skip(Math.max(0, stderr.size() - STDERR_LINES))
        .forEach(line -> lines.add("  " + Excerpt.formatLine(line, 0, 0)));
    return lines;
  }

  private static String addLabel(String label, String text) {
    if (text.startsWith("\n")) return label.trim() + text;
    return label + (text.isEmpty() ? "(nothing)" : text);
  }

  @Override
  public String toString() {
    return Stream.concat(Stream.of(headline), details.stream()).collect(joining("\n"));
  }
}
