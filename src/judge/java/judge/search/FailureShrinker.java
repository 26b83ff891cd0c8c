package judge.search;

import boj.format.Text;
import boj.grading.RunResult;
import java.io.IOException;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import judge.Case;
import judge.model.Deadline;
import judge.model.ShrinkSupport;

/** Runs the shrinker against a program, within a budget of runs. */
final class FailureShrinker implements InputShrinker.CandidateTester {
  private static final int MAX_VALIDATIONS = 800;
  private static final int MAX_PROGRAM_RUNS = 150;

  /** Each run that fills the memory or the stack takes up to seconds. */
  private static final int MAX_LIMIT_RUNS = 12;

  /** The candidates may have this many times the characters of the original, plus the minimum. */
  private static final int SIZE_FACTOR = 8;

  private static final long MIN_CHARACTERS = 8_000_000;

  /** Only a slow program, or a system without fork, reaches this before a count. */
  private static final int SECONDS = 5;

  private final ProgramUnderTest subject;
  private final ShrinkSupport support;
  private final RunResult failure;
  private final Deadline deadline;
  private final Set<UUID> triedInputs = new HashSet<>();
  private int remainingValidations = MAX_VALIDATIONS;
  private int remainingRuns;
  private long remainingCharacters;
  private Optional<RunResult> smallest = Optional.empty();

  FailureShrinker(
      ProgramUnderTest subject, ShrinkSupport support, RunResult failure, InstantSource clock) {
    this.subject = subject;
    this.support = support;
    this.failure = failure;
    deadline = new Deadline(clock, SECONDS);
    remainingRuns = failure.isResourceLimitExceeded() ? MAX_LIMIT_RUNS : MAX_PROGRAM_RUNS;
    remainingCharacters = MIN_CHARACTERS + (long) SIZE_FACTOR * failure.testCase.input.length();
  }

  /** Returns a run that fails in the same way on a smaller input. It is not verified yet. */
  Optional<RunResult> shrink() throws IOException, InterruptedException {
    Case original = failure.testCase;
    Optional<String> cached = support.findShrunkInput(subject.getExecutable(), original);
    if (cached.isPresent()
        && (cached.get().equals(original.input) || reproducesFailure(cached.get()))) {
      return smallest;
    }
    support.saveShrunkInput(
        subject.getExecutable(), original, new InputShrinker(original.input, this).shrink());
    return smallest;
  }

  @Override
  public boolean isExhausted() {
    return remainingValidations <= 0
        || remainingRuns <= 0
        || remainingCharacters <= 0
        || deadline.hasExpired();
  }

  @Override
  public boolean isValid(String input) throws IOException, InterruptedException {
    return chargeBudget(input) && support.isValid(failure.testCase, input);
  }

  private boolean chargeBudget(String input) {
    if (isExhausted()) return false;
    remainingValidations--;
    remainingCharacters -= input.length();
    return true;
  }

  @Override
  public boolean reproducesFailure(String input) throws IOException, InterruptedException {
    if (!triedInputs.add(Text.computeDigest(input)) || !chargeBudget(input)) return false;
    Optional<Case> candidate = support.createCase(failure.testCase, input).toOptional();
    if (candidate.isEmpty()) return false;
    remainingRuns--;
    List<RunResult> runs = new ArrayList<>();
    subject.runAll(List.of(candidate.get()), runs::add);
    if (!isSameFailure(runs.getFirst())) return false;
    smallest = Optional.of(runs.getFirst());
    return true;
  }

  boolean isSameFailure(RunResult run) {
    return run.verdict == failure.verdict
        && run.terminationReason == failure.terminationReason
        && getExceptionType(run).equals(getExceptionType(failure));
  }

  private static String getExceptionType(RunResult run) {
    return run.crash.exception.split("[: ]", 2)[0];
  }
}
