package judge.diagnosis;

import static java.util.Comparator.comparingInt;

import boj.grading.RunResult;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import judge.Case;
import judge.Problem;

/**
 * Inputs made for one mistake. On a crowded board many mistakes give the same wrong answer, so
 * these have nothing on them but what this one needs.
 */
final class MinimalWitnesses {
  /** So that one odd answer is forgiven, and two are not. */
  private static final int INPUTS = 10;

  /** The mistake fails these, and no longer does with anything taken out. */
  final List<Case> failing = new ArrayList<>();

  /** Those with one more thing taken out, which it passes. */
  final List<Case> passing = new ArrayList<>();

  static MinimalWitnesses of(
      Problem problem, MistakeHypothesis hypothesis, List<RunResult> failures) {
    MinimalWitnesses sparse = new MinimalWitnesses();
    failures.stream()
        .map(result -> result.testCase)
        .sorted(comparingInt(c -> problem.size(c.input)))
        .limit(INPUTS)
        .forEach(c -> sparse.minimizeCase(problem, hypothesis, c));
    return sparse;
  }

  private void minimizeCase(Problem problem, MistakeHypothesis hypothesis, Case c) {
    Case nearest = null;
    for (String input : new LinkedHashSet<>(problem.smaller(c.input))) {
      nearest = problem.caseOf(c.name, input);
      if (hypothesis.predictsFailure(nearest)) {
        minimizeCase(problem, hypothesis, nearest);
        return;
      }
    }
    failing.add(c);
    if (nearest != null) passing.add(nearest);
  }
}
