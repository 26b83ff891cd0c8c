package judge.diagnosis;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import boj.grading.RunResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import judge.Bundled;
import judge.Case;
import judge.Mistake;
import judge.model.Deadline;
import judge.model.DiagnosisModel;
import judge.search.ProgramUnderTest;

/**
 * Names a mistake only on strong evidence, because a false hint misleads. Real programs differ from
 * the catalogue in small ways, so the match need not be exact.
 */
final class MistakeClassifier {
  /** The share of the mistake's own wrong answers that the program must give. */
  private static final double MIN_RECALL = 0.85;

  /** The share of the program's failures that the mistake must predict. */
  private static final double MIN_PRECISION = 0.85;

  /**
   * Bundled cases that the mistake passes. A second, rare fault of the program's may fail a few.
   */
  private static final int MAX_UNEXPLAINED_FAILURES = 2;

  private static final int MIN_RUNS = 4;
  private static final int RUNS_COMPARED = 1000;
  private static final int FINALISTS = 3;
  private static final int PROBES = 20;
  private static final int PROBE_SEARCH = 5000;

  private final DiagnosisModel model;
  private final ProgramUnderTest subject;
  private final boolean aboutLimits;
  private final List<RunResult> failures;
  private final List<RunResult> results;
  private final List<Case> probePool = new ArrayList<>();
  private final Deadline deadline;

  MistakeClassifier(
      DiagnosisModel model,
      ProgramUnderTest subject,
      RunSample evidence,
      boolean aboutLimits,
      Deadline deadline) {
    this.deadline = deadline;
    this.model = model;
    this.subject = subject;
    this.aboutLimits = aboutLimits;
    failures =
        evidence.failures.stream()
            .filter(r -> r.exceededTimeOrMemory() == aboutLimits)
            .collect(toList());
    results =
        new ArrayList<>(
            evidence.results.subList(0, Math.min(RUNS_COMPARED, evidence.results.size())));
  }

  Optional<MistakeHypothesis> findLikelyMistake() throws IOException, InterruptedException {
    List<MistakeHypothesis> candidates =
        model.problem.mistakes().stream()
            .flatMap(mistake -> mistake.forms().stream())
            .map(form -> new MistakeHypothesis(form, aboutLimits))
            .filter(hypothesis -> hypothesis.mayExplain(failures, MIN_PRECISION))
            .collect(toList());
    for (MistakeHypothesis hypothesis : selectFinalists(candidates)) {
      runProbes(hypothesis::predictsFailure);
    }
    List<MistakeHypothesis> finalists = selectFinalists(candidates);
    // A few runs are enough only if a full search found no more, or if each costs a time limit.
    int minCount = aboutLimits || !deadline.hasExpired() ? MIN_RUNS : PROBES / 2;
    finalists.removeIf(hypothesis -> computeRecall(hypothesis, minCount) < MIN_RECALL);
    for (MistakeHypothesis hypothesis : finalists) {
      if (outperformsAlternatives(hypothesis, finalists) && matchesMinimalInputs(hypothesis)) {
        return Optional.of(hypothesis);
      }
    }
    return Optional.empty();
  }

  /**
   * Returns whether {@code hypothesis} also predicts the output on minimal inputs. Always true for
   * time and memory limits, which need large inputs.
   */
  private boolean matchesMinimalInputs(MistakeHypothesis hypothesis)
      throws IOException, InterruptedException {
    if (aboutLimits) return true;
    List<RunResult> predictedFailures = filterResults(hypothesis::predictsFailure);
    // Small errors look alike, so it must also share most of the mistake's biggest.
    predictedFailures.sort(comparingInt(r -> -hypothesis.computeError(r.testCase)));
    if (hypothesis.computeAgreement(
            predictedFailures.subList(0, 1 + predictedFailures.size() / 10), 0)
        < 0.5) {
      return false;
    }
    MinimalWitnesses sparse = MinimalWitnesses.of(model.problem, hypothesis, predictedFailures);
    for (List<Case> cases : Arrays.asList(sparse.failing, sparse.passing)) {
      if (!cases.isEmpty() && !hypothesis.mayExplain(runCases(cases), MIN_RECALL)) return false;
    }
    // Each of these was made to show one thing.
    List<Case> generated =
        model.bundled.stream()
            .filter(c -> !Bundled.catches(model.problem, c.name).isEmpty())
            .collect(toList());
    List<RunResult> runs = runCases(generated);
    return runs.stream().noneMatch(r -> hypothesis.predictsFailure(r.testCase) && !r.hasFailed())
        && runs.stream()
                .filter(r ->
                    r.hasFailed()
                        && !r.exceededTimeOrMemory()
                        && !hypothesis.predictsFailure(r.testCase))
                .count()
            <= MAX_UNEXPLAINED_FAILURES;
  }

  private List<RunResult> runCases(List<Case> cases) throws IOException, InterruptedException {
    List<RunResult> runs = new ArrayList<>();
    subject.runAll(cases, result -> runs.add(result) && !deadline.hasExpired());
    return runs;
  }

  /** Returns the best form of each of the best mistakes. */
  private List<MistakeHypothesis> selectFinalists(List<MistakeHypothesis> candidates) {
    Map<MistakeHypothesis, Double> scores = new HashMap<>();
    for (MistakeHypothesis hypothesis : candidates) {
      scores.put(
          hypothesis, computeRecall(hypothesis, 1) + hypothesis.computeAgreement(failures, 1));
    }
    Set<String> names = new HashSet<>();
    return candidates.stream()
        .sorted(comparing(scores::get).reversed())
        .filter(hypothesis -> names.add(hypothesis.form.name))
        .limit(FINALISTS)
        .collect(toList());
  }

  private double computeRecall(MistakeHypothesis hypothesis, int minCount) {
    return hypothesis.computeAgreement(filterResults(hypothesis::predictsFailure), minCount);
  }

  private boolean outperformsAlternatives(
      MistakeHypothesis hypothesis, List<MistakeHypothesis> finalists)
      throws IOException, InterruptedException {
    for (MistakeHypothesis alternative : finalists) {
      if (alternative == hypothesis) continue;
      Predicate<Case> differ =
          c ->
              hypothesis.predictAnswer(c) != alternative.predictAnswer(c)
                  && hypothesis.predictAnswer(c) != Mistake.UNKNOWN
                  && alternative.predictAnswer(c) != Mistake.UNKNOWN;
      runProbes(differ);
      List<RunResult> deciding = filterResults(differ);
      if (hypothesis.computeAgreement(deciding, 1)
          <= 3 * alternative.computeAgreement(deciding, 1)) {
        return false;
      }
    }
    return true;
  }

  private List<RunResult> filterResults(Predicate<Case> predicate) {
    return results.stream().filter(result -> predicate.test(result.testCase)).collect(toList());
  }

  /** Runs new inputs of one kind, if there have been few of them. */
  private void runProbes(Predicate<Case> predicate) throws IOException, InterruptedException {
    int missing = (aboutLimits ? MIN_RUNS + 2 : PROBES) - filterResults(predicate).size();
    Set<String> known = results.stream().map(result -> result.testCase.input).collect(toSet());
    List<Case> probes = new ArrayList<>();
    for (int i = 0; i < PROBE_SEARCH && probes.size() < missing && !deadline.hasExpired(); i++) {
      if (i == probePool.size()) {
        probePool.add(
            i < model.bundled.size()
                ? model.bundled.get(i)
                : model.generateProbe(RUNS_COMPARED + i));
      }
      if (predicate.test(probePool.get(i)) && known.add(probePool.get(i).input)) {
        probes.add(probePool.get(i));
      }
    }
    results.addAll(runCases(probes));
  }
}
