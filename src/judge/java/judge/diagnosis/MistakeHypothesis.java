package judge.diagnosis;

import boj.grading.RunResult;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import judge.Case;
import judge.Mistake;

/**
 * One form of a mistake, compared with a program. A time or memory limit and a wrong answer usually
 * have different causes, so the comparison looks at only one of the two.
 */
final class MistakeHypothesis {
  final Mistake form;
  private final boolean aboutLimits;
  private final Map<String, Integer> answers = new HashMap<>();

  MistakeHypothesis(Mistake form, boolean aboutLimits) {
    this.form = form;
    this.aboutLimits = aboutLimits;
  }

  int predictAnswer(Case c) {
    return answers.computeIfAbsent(c.input, form::answer);
  }

  boolean predictsFailure(Case c) {
    if (aboutLimits) return predictAnswer(c) == Mistake.NO_ANSWER;
    return predictAnswer(c) != Mistake.UNKNOWN && !c.accepts(Integer.toString(predictAnswer(c)));
  }

  int computeError(Case c) {
    return Math.abs(predictAnswer(c) - Integer.parseInt(c.expected));
  }

  /** Returns whether this run can speak for or against it. */
  private boolean isTestedBy(RunResult result) {
    int answer = predictAnswer(result.testCase);
    if (answer == Mistake.UNKNOWN) return false;
    if (aboutLimits) return true;
    // A program that is stuck may print anything, so only a plain "no way" speaks for the mistake.
    if (answer == Mistake.NO_ANSWER && result.hasFailed()) return reportsUnreachable(result);
    return !result.exceededTimeOrMemory();
  }

  private boolean predictsOutput(RunResult result) {
    int answer = predictAnswer(result.testCase);
    if (aboutLimits) return (answer == Mistake.NO_ANSWER) == result.exceededTimeOrMemory();
    if (answer == Mistake.NO_ANSWER) return reportsUnreachable(result);
    return NumericAnswer.of(result).equals(OptionalInt.of(answer));
  }

  /** Returns whether the output is negative, or a large number that stands for infinity. */
  private static boolean reportsUnreachable(RunResult result) {
    return result.output.matches("-\\d+|\\d{3,}");
  }

  /** Returns whether this failure is one that the mistake would cause. */
  boolean explainsFailure(RunResult failure) {
    if (aboutLimits && predictAnswer(failure.testCase) == Mistake.UNKNOWN) {
      return failure.exceededTimeOrMemory();
    }
    return predictsFailure(failure.testCase) && isTestedBy(failure) && predictsOutput(failure);
  }

  /**
   * Returns the share of these runs that it predicts, of those that test it, or 0 if they are too
   * few.
   */
  double computeAgreement(List<RunResult> results, int minCount) {
    long tested = results.stream().filter(this::isTestedBy).count();
    long predicted = results.stream().filter(r -> isTestedBy(r) && predictsOutput(r)).count();
    return tested < minCount ? 0 : (double) predicted / tested;
  }

  /**
   * Returns whether it predicts this share of the failures. Most forms are ruled out after a few.
   */
  boolean mayExplain(List<RunResult> failures, double share) {
    int misses = 0;
    for (RunResult failure : failures) {
      if (isTestedBy(failure)
          && !predictsOutput(failure)
          && ++misses > (1 - share) * failures.size()) {
        return false;
      }
    }
    return computeAgreement(failures, 1) >= share;
  }
}
