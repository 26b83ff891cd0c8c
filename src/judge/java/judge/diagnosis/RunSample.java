package judge.diagnosis;

import static java.util.stream.Collectors.toList;

import boj.grading.RunResult;
import boj.grading.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import judge.model.Deadline;
import judge.model.DiagnosisModel;
import judge.model.SearchResult;
import judge.search.ProgramUnderTest;

/** The runs that a hint goes by: those of the search, and more if it was short. None is counted. */
final class RunSample {
  private static final int ENOUGH_RUNS = 300;
  private static final int ENOUGH_WITHOUT_AN_ANSWER = 8;
  private static final int FAILURES_SAMPLED = 60;

  /** A fair sample: no input was chosen for what the program does on it. */
  final List<RunResult> results = new ArrayList<>();

  /** Some of the failures, evenly spread. */
  final List<RunResult> failures = new ArrayList<>();

  static RunSample collectRuns(
      DiagnosisModel model, ProgramUnderTest subject, SearchResult search, Deadline deadline)
      throws IOException, InterruptedException {
    RunSample evidence = new RunSample();
    evidence.results.addAll(search.results);
    List<RunResult> failed = new ArrayList<>(search.failed);
    subject.runCases(
        evidence.isUninformative() ? 0 : ENOUGH_RUNS - search.results.size(),
        model::generateProbe,
        result -> {
          evidence.results.add(result);
          if (result.hasFailed()) failed.add(result);
          return !deadline.hasExpired() && !evidence.isUninformative();
        });
    int count = Math.min(failed.size(), FAILURES_SAMPLED);
    for (int i = 0; i < count; i++) evidence.failures.add(failed.get(i * failed.size() / count));
    return evidence;
  }

  private boolean isUninformative() {
    return results.size() >= ENOUGH_WITHOUT_AN_ANSWER && rarelyPrintsNumber();
  }

  /** Then the fault is not in how it plays the game. */
  boolean rarelyPrintsNumber() {
    return results.stream().filter(r -> NumericAnswer.of(r).isPresent()).count()
        <= results.size() / 20;
  }

  boolean ignoresInput() {
    return results.stream().allMatch(r -> r.output.equals(results.get(0).output));
  }

  /** Returns whether nine in ten of the failures of one kind show something. There must be some. */
  boolean holdsForMostFailures(Predicate<RunResult> kind, Predicate<RunResult> shows) {
    List<RunResult> ofThatKind = failures.stream().filter(kind).collect(toList());
    return !ofThatKind.isEmpty()
        && ofThatKind.stream().filter(shows).count() >= 0.9 * ofThatKind.size();
  }

  /** Returns a diagnostic if every run printed the same token. */
  Optional<RunDiagnostic> detectConstantOutput() {
    String output = results.get(0).output;
    boolean same =
        results.size() >= ENOUGH_WITHOUT_AN_ANSWER
            && output.matches("\\S{1,20}")
            && ignoresInput()
            && results.stream().allMatch(r -> !r.hasFailed() || r.verdict == Verdict.WRONG_ANSWER);
    return same ? Optional.of(RunDiagnostic.ofFact("fact.same", output)) : Optional.empty();
  }
}
