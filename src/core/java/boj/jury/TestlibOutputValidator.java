package boj.jury;

import boj.format.OutputComparison;
import boj.format.Text;
import boj.grading.RunResult;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import judge.Case;

/**
 * Judges an output that differs from the answer, with the first of a problem's checkers that
 * builds. By testlib's protocol, a checker's arguments are the input, output and answer files. It
 * exits with 0 to accept, and with 1 or 2 to reject.
 */
public final class TestlibOutputValidator implements Case.Checker {
  /** Far outside what a problem asks for, and still an int. */
  private static final String UNLIKELY_NUMBER = "-987654321";

  private static final String INVALID_OUTPUT = "this is no answer";

  private final JuryProgramRegistry registry;
  private final List<JuryProgram> checkers;

  /** Hundreds of mutants print the same on one input, and each validation costs a process. */
  private final Map<UUID, Optional<String>> rejections = new ConcurrentHashMap<>();

  private volatile JuryProgram checker;
  private volatile boolean isKnownToReject;

  public TestlibOutputValidator(JuryProgramRegistry registry, List<JuryProgram> checkers) {
    this.registry = registry;
    this.checkers = checkers;
  }

  /** Returns the checker's name, once it has judged an output. */
  public Optional<String> getName() {
    return Optional.ofNullable(checker).map(program -> program.name);
  }

  @Override
  public Optional<String> objection(Case c, String output)
      throws IOException, InterruptedException {
    checker =
        registry
            .findFirstUsable(checkers)
            .orElseThrow(
                () -> new JudgeException("error.no-checker", c.name, describeBuildError()));
    UUID key = Text.computeDigest(c.input, output, c.expected);
    try {
      if (!rejections.containsKey(key)) {
        rejections.put(key, validate(c.input, normalize(output), normalize(c.expected)));
      }
      return rejections.get(key);
    } catch (JudgeException e) {
      throw new JudgeException("error.checker", c.name, e.reason);
    }
  }

  private Message describeBuildError() {
    if (checkers.isEmpty()) return new Message("verbatim", "");
    String name = checkers.getFirst().name;
    return new Message("skipped.file", name, registry.skipped.get(name));
  }

  private Optional<String> validate(String input, String output, String answer)
      throws IOException, InterruptedException {
    RunResult run = runChecker(input, output, answer);
    if (isRejection(run)) return Optional.of(extractReason(run));
    if (run.exitStatus != 0) {
      throw new JudgeException("jury.crashed", checker.name, run.exitStatus, extractReason(run));
    }
    if (!isKnownToReject) requireRejection(input, answer);
    return Optional.empty();
  }

  /** Words may only crash a checker that reads numbers, so it also gets out-of-range numbers. */
  private void requireRejection(String input, String answer)
      throws IOException, InterruptedException {
    String outOfRange = answer.replaceAll("[-\\d.]*\\d", UNLIKELY_NUMBER).replaceAll("\\p{L}", "?");
    boolean acceptsInvalidOutput = false;
    for (String invalid : List.of(INVALID_OUTPUT, outOfRange)) {
      if (invalid.equals(answer)) continue;
      RunResult run = runChecker(input, invalid, answer);
      acceptsInvalidOutput = !isRejection(run) && (acceptsInvalidOutput || run.exitStatus == 0);
      if (isRejection(run)) break;
    }
    if (acceptsInvalidOutput) throw new JudgeException("jury.refuses-nothing", checker.name);
    isKnownToReject = true;
  }

  private RunResult runChecker(String input, String output, String answer)
      throws IOException, InterruptedException {
    RunResult run = checker.runOnFiles(input, output, answer);
    if (run.isResourceLimitExceeded()) {
      throw new JudgeException("jury.limit", checker.name, run.describeLimit());
    }
    return run;
  }

  /** Any uncaught exception exits with 1, but only a failed assertion is a verdict. */
  private static boolean isRejection(RunResult run) {
    String exception = run.crash.exception;
    return (run.exitStatus == 1 || run.exitStatus == 2)
        && (exception.isEmpty() || exception.contains("AssertionError"));
  }

  private static String extractReason(RunResult run) {
    String reason = JuryProgram.extractErrorText(run);
    return reason.isEmpty() ? JuryProgram.abbreviate(run.output) : reason;
  }

  /** As in testcase.ac: no white space at the end of a line, and no last line break. */
  private static String normalize(String output) {
    return OutputComparison.trimOutput(output).replaceAll("(?<![ \t])[ \t]++\n", "\n");
  }
}
