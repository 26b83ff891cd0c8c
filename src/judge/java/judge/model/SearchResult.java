package judge.model;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;

import boj.grading.RunResult;
import boj.grading.Verdict;
import boj.i18n.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import judge.Case;

/** All that one search of one submission saw. */
public final class SearchResult {
  /** The length alone cannot tell "1019" from "5000". */
  private static final Comparator<Case> BY_SIZE =
      Comparator.<Case>comparingInt(c -> c.input.length()).thenComparing(c -> c.input);

  private static final int MAX_KEPT = 6000;

  /** Only a run whose input and answer are this short is kept. */
  private static final int MAX_KEPT_LENGTH = 2000;

  /** The sanitizers get the stored cases, this many first ones, and a few at the limits. */
  private static final int FIRST_SANITIZED = 20;

  private static final int SANITIZED_AT_THE_LIMITS = 3;

  /** One wrong output can hold the answer by chance, so this many must show a debug print. */
  private static final int RUNS_TO_SHOW_A_DEBUG_PRINT = 5;

  public final List<PhaseResult> phases = new ArrayList<>();
  public int runs;
  public int failures;
  public int cachedRuns;

  /** The digests of the cases at the limits that passed. */
  public final Set<UUID> atTheLimits = ConcurrentHashMap.newKeySet();

  /** Over the runs that passed. */
  public long peakMb;

  /** The runs that passed and had an expected output. */
  public int comparedRuns;

  private Optional<RunResult> firstRun = Optional.empty();
  private Optional<Case> largestPassed = Optional.empty();
  private Optional<RunResult> slowestPassed = Optional.empty();
  private Optional<RunResult> borderlineRun = Optional.empty();
  private Optional<Case> unansweredCase = Optional.empty();
  private Optional<RunResult> confirmedFailure = Optional.empty();
  private volatile Optional<RunResult> minimalFailure = Optional.empty();
  private volatile Optional<RunResult> limitFailure = Optional.empty();
  private final Map<Case, Verification> verifications = new WeakHashMap<>();

  /** Whether every run so far printed the answer among other words. */
  public volatile boolean alwaysHoldsTheAnswer = true;

  /** The first runs, passed and failed alike, and the first failures, however late they came. */
  public final List<RunResult> results = new ArrayList<>();

  public final List<RunResult> failed = new ArrayList<>();
  public final Set<Case> toSanitize = new LinkedHashSet<>();
  public final Comparator<RunResult> simplestFirst;

  public SearchResult(SearchSettings settings) {
    simplestFirst =
        comparing(RunResult::isResourceLimitExceeded)
            .thenComparingInt(run -> settings.inputSize().applyAsInt(run.testCase.input));
  }

  /**
   * Starts the result of {@code phase}. It replaces that of an earlier phase with the same source,
   * whose cases it repeats.
   */
  public PhaseResult startPhase(Phase phase) {
    PhaseResult phaseResult = new PhaseResult(phase);
    for (PhaseResult earlier : phases) {
      if (earlier.phase.hasSameSource(phase)) phaseResult.runs = earlier.runs;
    }
    phases.removeIf(earlier -> earlier.phase.hasSameSource(phase));
    phases.add(phaseResult);
    return phaseResult;
  }

  public void addRun(RunResult run, Phase.Kind kind) {
    Case c = run.testCase;
    boolean isShort = c.input.length() + String.valueOf(c.expected).length() <= MAX_KEPT_LENGTH;
    runs++;
    if (run.isCached) cachedRuns++;
    if (runs == 1) firstRun = Optional.of(run);
    if (!run.hasFailed() && c.expected != null) comparedRuns++;
    alwaysHoldsTheAnswer = alwaysHoldsTheAnswer && containsExpectedTokens(run);
    if (isShort && results.size() < MAX_KEPT) results.add(run);
    if (run.hasFailed()) {
      failures++;
      minimalFailure = selectSimpler(minimalFailure, run);
      if (run.isResourceLimitExceeded()) limitFailure = Optional.of(run);
      if (isShort && failed.size() < MAX_KEPT) failed.add(run);
      return;
    }
    if (largestPassed.filter(largest -> BY_SIZE.compare(largest, c) > 0).isEmpty()) {
      largestPassed = Optional.of(c);
    }
    boolean isSlowest = slowestPassed.filter(slowest -> slowest.millis > run.millis).isEmpty();
    if (isSlowest) slowestPassed = Optional.of(run);
    if (run.isBorderline() && (borderlineRun.isEmpty() || isSlowest)) {
      borderlineRun = Optional.of(run);
    }
    if (c.expected == null && unansweredCase.isEmpty()) unansweredCase = Optional.of(c);
    // A worker also holds what its earlier runs left behind.
    if (run.isFresh()) peakMb = Math.max(peakMb, run.peakMb);
    boolean isEarlyAtTheLimits = c.isAtTheLimits() && atTheLimits.size() <= SANITIZED_AT_THE_LIMITS;
    if (kind == Phase.Kind.STORED || runs <= FIRST_SANITIZED || isEarlyAtTheLimits) {
      toSanitize.add(c);
    }
  }

  /** Returns whether the runs so far look like a debug print, but are too few to show one. */
  public boolean needsMoreRuns() {
    return alwaysHoldsTheAnswer && runs < RUNS_TO_SHOW_A_DEBUG_PRINT;
  }

  private Optional<RunResult> selectSimpler(Optional<RunResult> best, RunResult other) {
    return best.filter(run -> simplestFirst.compare(run, other) <= 0).or(() -> Optional.of(other));
  }

  /** Records that {@code run} failed in a new process, on a verified case. */
  public void confirmFailure(RunResult run) {
    confirmedFailure = selectSimpler(confirmedFailure, run);
  }

  /** Makes {@code shrunk} the failure to show. It does not count as a run. */
  public void replaceMinimalFailure(RunResult shrunk, Verification verification) {
    if (limitFailure.equals(minimalFailure)) limitFailure = Optional.of(shrunk);
    minimalFailure = Optional.of(shrunk);
    confirmedFailure = minimalFailure;
    putVerification(shrunk.testCase, verification);
  }

  public void putVerification(Case testCase, Verification verification) {
    verifications.put(testCase, verification);
  }

  /** Forgets the slowest run, so that it can be added again after it has run alone. */
  public void removeSlowestPassed() {
    runs--;
    if (slowestPassed.orElseThrow().isCached) cachedRuns--;
    if (slowestPassed.orElseThrow().testCase.expected != null) comparedRuns--;
    slowestPassed = Optional.empty();
  }

  public Optional<Verification> getVerification(Case testCase) {
    return Optional.ofNullable(verifications.get(testCase));
  }

  public Optional<RunResult> getFirstRun() {
    return firstRun;
  }

  public Optional<Case> getLargestPassed() {
    return largestPassed;
  }

  public Optional<RunResult> getSlowestPassed() {
    return slowestPassed;
  }

  /** Returns a run that passed, but only beyond the time or memory limit. */
  public Optional<RunResult> getBorderlineRun() {
    return borderlineRun;
  }

  /** Returns the first case that ran without an expected output. */
  public Optional<Case> getUnansweredCase() {
    return unansweredCase;
  }

  /** Returns a failure that a new process has shown. Without one, there are no failures. */
  public Optional<RunResult> getConfirmedFailure() {
    return confirmedFailure;
  }

  /** Returns the failure that is easiest to follow. */
  public Optional<RunResult> getMinimalFailure() {
    return minimalFailure;
  }

  /** Returns the last failure that exceeded a resource limit. */
  public Optional<RunResult> getLimitFailure() {
    return limitFailure;
  }

  public Stream<PhaseResult> streamPhases(Phase.Kind kind) {
    return phases.stream().filter(phaseResult -> phaseResult.phase.kind == kind);
  }

  public Stream<SkipReason> streamSkipReasons() {
    return phases.stream().flatMap(phaseResult -> phaseResult.skipped.stream());
  }

  /** Returns, for each of the problem's faulty files, why its inputs were skipped. */
  public Map<String, Message> listJuryErrors() {
    Map<String, Message> faults = new TreeMap<>();
    streamSkipReasons()
        .filter(reason -> reason.kind() != SkipReason.Kind.REJECTED)
        .collect(groupingBy(reason -> reason.file()))
        .forEach((file, all) ->
            faults.put(file, new Message("skipped.inputs", all.size(), all.get(0).message())));
    return faults;
  }

  /** Returns whether the output has every word of the answer in order, and other words too. */
  private static boolean containsExpectedTokens(RunResult run) {
    if (run.verdict != Verdict.WRONG_ANSWER || run.testCase.expected == null) return false;
    String[] expected = run.testCase.expected.trim().split("\\s+");
    String[] actual = run.output.trim().split("\\s+");
    int found = 0;
    for (String word : actual) {
      if (found < expected.length && word.equals(expected[found])) found++;
    }
    return found == expected.length && actual.length > expected.length;
  }
}
