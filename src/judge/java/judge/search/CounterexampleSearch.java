package judge.search;

import boj.format.Excerpt;
import boj.format.Origin;
import boj.grading.RunResult;
import boj.grading.Verdict;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import boj.process.ProcessRunner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import judge.Case;
import judge.model.Deadline;
import judge.model.GenerationResult;
import judge.model.Phase;
import judge.model.PhaseResult;
import judge.model.ProblemDefinition;
import judge.model.SearchGoal;
import judge.model.SearchResult;
import judge.model.ShrinkSupport;
import judge.model.SkipReason;

/** Runs one program through the phases of a problem, and verifies each failure. */
public final class CounterexampleSearch {
  /**
   * After a failure, how many more cases are tried for a simpler one, and for how long in a phase.
   */
  private static final int MINIMIZATION_ATTEMPTS = 200;

  private static final int MINIMIZATION_SECONDS = 2;

  private final ProblemDefinition problem;
  private final ProgramUnderTest subject;
  private final SearchGoal goal;
  private final Consumer<Message> progress;
  private final boolean hadWorkerMismatch;
  private final SearchResult result;
  private final Set<UUID> countedDigests = ConcurrentHashMap.newKeySet();

  /**
   * After a limit is exceeded the slow cases are skipped, so the others count only with a new
   * failure.
   */
  private final List<RunResult> uncounted = new ArrayList<>();

  private Consumer<SearchResult> onFirstFailure;
  private int remainingAttempts = MINIMIZATION_ATTEMPTS;

  public CounterexampleSearch(
      ProblemDefinition problem,
      ProgramUnderTest subject,
      SearchGoal goal,
      Consumer<Message> progress) {
    this.problem = problem;
    this.subject = subject;
    this.goal = goal;
    this.progress = progress;
    hadWorkerMismatch = subject.hasWorkerMismatch();
    result = new SearchResult(problem.settings());
  }

  public SearchResult run() throws IOException, InterruptedException {
    return run(_ -> {});
  }

  /** {@code onFirstFailure} receives the result so far when the first failure is confirmed. */
  public SearchResult run(Consumer<SearchResult> onFirstFailure)
      throws IOException, InterruptedException {
    this.onFirstFailure = onFirstFailure;
    try {
      for (Phase phase :
          problem.testSource().createPhases(subject.getExecutable().usesRandomNumbers())) {
        if (shouldRunPhase(phase)) runPhase(phase);
      }
      if (!hasFailure()) rerunSlowestIsolated();
      if (hasFailure() && goal != SearchGoal.FIRST_FAILURE) shrinkFailure();
    } catch (JudgeException e) {
      // A confirmed failure stands, whatever goes wrong with a later case.
      if (!hasFailure()) throw e;
    }
    return result;
  }

  private boolean hasFailure() {
    return result.getConfirmedFailure().isPresent();
  }

  private boolean shouldRunPhase(Phase phase) {
    boolean wasAborted =
        result.phases.stream()
            .anyMatch(phaseResult ->
                phaseResult.status == PhaseResult.Status.ABORTED
                    && phaseResult.phase.hasSameSource(phase));
    if (wasAborted || subject.hasWorkerMismatch() != hadWorkerMismatch) return false;
    if (!hasFailure() || needsMoreRunsOf(phase)) return true;
    return remainingAttempts > 0
        && (hasFailedReplay() ? phase.kind == Phase.Kind.STORED : phase.hasSmallCases());
  }

  private boolean needsMoreRunsOf(Phase phase) {
    return phase.hasSmallCases() && goal != SearchGoal.FIRST_FAILURE && result.needsMoreRuns();
  }

  private boolean hasFailedReplay() {
    return result.streamPhases(Phase.Kind.REPLAYED).anyMatch(phaseResult -> phaseResult.runs > 0);
  }

  /** Returns whether the search has a failure, and looks only for a simpler one. */
  private boolean isMinimizing() {
    return (goal == SearchGoal.EVERY_FAILURE
            ? result.getLimitFailure()
            : result.getMinimalFailure())
        .isPresent();
  }

  private void runPhase(Phase phase) throws IOException, InterruptedException {
    PhaseResult phaseResult = result.startPhase(phase);
    progress.accept(new Message("progress.building"));
    switch (phase.source.openSuppliers()) {
      case GenerationResult.Generated<List<Phase.TestCaseSupplier>>(
              List<Phase.TestCaseSupplier> suppliers) -> {
        phaseResult.size = suppliers.size();
        subject.runAll(
            phaseResult.size,
            index -> suppliers.get(index).createCase().flatMap(c -> filterCase(c, phase)),
            new PhaseListener(phaseResult));
      }
      case GenerationResult.Skipped<List<Phase.TestCaseSupplier>>(SkipReason reason) -> {
        phaseResult.skipped.add(reason);
        phaseResult.status = PhaseResult.Status.ABORTED;
      }
    }
  }

  /** Receives the runs of one phase in order, and decides when the phase ends. */
  private final class PhaseListener implements ProgramUnderTest.Listener {
    private final PhaseResult phaseResult;
    private final int initialFailureCount = result.failures;

    /** Set at the first run, which may have had to wait for a build. */
    private Deadline phaseDeadline;

    private Deadline minimizationDeadline;
    private long cachedMillis;
    private boolean wasCached;

    PhaseListener(PhaseResult phaseResult) {
      this.phaseResult = phaseResult;
    }

    @Override
    public boolean acceptResult(RunResult workerResult) throws IOException, InterruptedException {
      // A cached run is charged, so that the same check again ends where the first one did.
      if (workerResult.isCached) cachedMillis += workerResult.millis;
      wasCached = workerResult.isCached;
      boolean isPastLimit =
          result.getLimitFailure().isPresent() && phaseResult.phase.hasSmallCases();
      // One exceeded limit is confirmed, and each further one would take seconds to confirm.
      if (!shouldRunCase(workerResult.testCase, phaseResult.phase)
          || (isPastLimit && workerResult.isResourceLimitExceeded())) {
        return acceptSkip(SkipReason.REDUNDANT);
      }
      return switch (verifyRun(workerResult, !subject.isTrusted(workerResult))) {
        case GenerationResult.Skipped<RunResult>(SkipReason reason) -> acceptSkip(reason);
        case GenerationResult.Generated<RunResult>(RunResult run) -> {
          if (run.hasFailed() || phaseResult.phase.kind != Phase.Kind.REPLAYED) uncounted.add(run);
          if (run.hasFailed() || !isPastLimit) {
            for (RunResult each : uncounted) countRun(each, phaseResult.phase.kind);
            phaseResult.runs += uncounted.size();
            uncounted.clear();
          }
          yield advancePhase();
        }
      };
    }

    @Override
    public boolean acceptSkip(SkipReason reason) {
      if (reason.kind() != SkipReason.Kind.REDUNDANT) phaseResult.skipped.add(reason);
      return advancePhase();
    }

    /** Returns whether the phase continues. */
    private boolean advancePhase() {
      progress.accept(new Message("progress.running", result.runs));
      if (phaseDeadline == null) {
        phaseDeadline = new Deadline(problem.clock(), phaseResult.phase.seconds);
      }
      if (++phaseResult.attemptCount == phaseResult.size) return false;
      if (hasEnoughFailures()) {
        phaseResult.status = PhaseResult.Status.FAILURE_FOUND;
      } else if (phaseResult.shouldAbort()) {
        phaseResult.status = PhaseResult.Status.ABORTED;
      } else if (!wasCached
          && phaseDeadline.shortenBy(cachedMillis / ProcessRunner.PARALLELISM).hasExpired()) {
        phaseResult.status = PhaseResult.Status.OUT_OF_TIME;
      }
      return phaseResult.status == PhaseResult.Status.FINISHED
          && subject.hasWorkerMismatch() == hadWorkerMismatch;
    }

    private boolean hasEnoughFailures() {
      if (!phaseResult.phase.hasSmallCases()) return result.failures > initialFailureCount;
      if (!isMinimizing()) return false;
      if (minimizationDeadline == null) {
        minimizationDeadline = new Deadline(problem.clock(), MINIMIZATION_SECONDS);
      }
      if (minimizationDeadline.hasExpired()) remainingAttempts = 0;
      return --remainingAttempts <= 0;
    }
  }

  private GenerationResult<Case> filterCase(Case c, Phase phase) {
    return shouldRunCase(c, phase)
        ? GenerationResult.of(c)
        : GenerationResult.ofSkip(SkipReason.REDUNDANT);
  }

  /**
   * Returns false for a case that has been run, or that cannot be simpler than the known failure.
   */
  private boolean shouldRunCase(Case c, Phase phase) {
    Optional<UUID> duplicate = c.origin.map(Origin::digest).filter(countedDigests::contains);
    if (c.isAtTheLimits()) duplicate.ifPresent(result.atTheLimits::add);
    if (duplicate.isPresent()) return false;
    Optional<RunResult> minimal = result.getMinimalFailure();
    if (minimal.isEmpty() || needsMoreRunsOf(phase)) return true;
    if (goal == SearchGoal.EVERY_FAILURE && phase.hasSmallCases()) return true;
    // A wrong answer on any small input is easier to follow than an exceeded limit.
    boolean mayBeSimpler =
        minimal.get().isResourceLimitExceeded() && phase.hasSmallCases() && c.isSmall();
    return mayBeSimpler || c.input.length() < minimal.get().testCase.input.length();
  }

  /**
   * Returns the verified result for {@code workerResult}. A failure must reproduce in a new
   * process, its input must pass the input validator, and a reference solution must confirm the
   * expected output.
   */
  private GenerationResult<RunResult> verifyRun(RunResult workerResult, boolean isAudited)
      throws IOException, InterruptedException {
    boolean needsNewProcess =
        isAudited || workerResult.isBorderline() || (workerResult.hasFailed() && !hasFailure());
    RunResult run = needsNewProcess ? subject.rerunIsolated(workerResult) : workerResult;
    if (!run.hasFailed()) return GenerationResult.of(run);
    // The reference solution has ended on this input, and no other answer would excuse a limit.
    return problem
        .verifyCase(run.testCase, !run.exceededTimeOrMemory(), run::matchesOutput)
        .map(verification -> {
          result.putVerification(run.testCase, verification);
          boolean isFirst = !hasFailure();
          if (needsNewProcess) result.confirmFailure(run);
          if (isFirst) onFirstFailure.accept(result);
          return run;
        });
  }

  private void countRun(RunResult run, Phase.Kind kind) {
    Optional<UUID> digest = run.testCase.origin.map(Origin::digest);
    digest.ifPresent(countedDigests::add);
    if (run.testCase.isAtTheLimits()) digest.ifPresent(result.atTheLimits::add);
    result.addRun(run, kind);
    if (run.exceededTimeOrMemory()) subject.reduceTimeout();
    boolean hasSimplerFailure =
        run.isResourceLimitExceeded()
            && !result.getConfirmedFailure().orElseThrow().isResourceLimitExceeded();
    if (hasSimplerFailure || (run.hasFailed() && goal == SearchGoal.FIRST_FAILURE)) {
      remainingAttempts = 0;
    }
  }

  /** Runs the slowest case again alone, since the time of a parallel run is unreliable. */
  private void rerunSlowestIsolated() throws IOException, InterruptedException {
    Optional<RunResult> slowest = result.getSlowestPassed().filter(RunResult::isNearTimeLimit);
    if (slowest.isEmpty() || result.getBorderlineRun().isPresent()) return;
    switch (verifyRun(slowest.get(), true)) {
      case GenerationResult.Generated<RunResult>(RunResult isolated) -> {
        result.removeSlowestPassed();
        countRun(isolated, Phase.Kind.GENERATED);
      }
      case GenerationResult.Skipped<RunResult>(SkipReason reason) ->
          result.phases.getFirst().skipped.add(reason);
    }
  }

  private void shrinkFailure() throws IOException, InterruptedException {
    RunResult failure = result.getMinimalFailure().orElseThrow();
    // A smaller input is nearer to the time limit, and may pass on the student's next try.
    if (failure.verdict == Verdict.TIME_LIMIT || failure.isFlaky) return;
    // A short stored case is mostly a sample, which the student knows already.
    if (!failure.testCase.mayBeHarderThanBoj() && Excerpt.isShort(failure.testCase.input)) return;
    Optional<ShrinkSupport> support = problem.testSource().getShrinkSupport();
    if (support.isEmpty()) return;
    progress.accept(new Message("progress.shrinking"));
    FailureShrinker shrinker =
        new FailureShrinker(subject, support.get(), failure, problem.clock());
    Optional<RunResult> smaller = shrinker.shrink();
    if (smaller.isEmpty()) return;
    RunResult isolated = subject.rerunIsolated(smaller.get());
    if (!shrinker.isSameFailure(isolated)) return;
    problem
        .verifyCase(isolated.testCase, !isolated.exceededTimeOrMemory(), isolated::matchesOutput)
        .toOptional()
        .ifPresent(verification -> result.replaceMinimalFailure(isolated, verification));
  }
}
