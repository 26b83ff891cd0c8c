package judge.diagnosis;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toList;

import boj.grading.RunResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import judge.Problem;
import judge.model.Deadline;
import judge.search.ProgramUnderTest;

/** Takes things out of a failing input for as long as it stays valid and fails in the same way. */
final class BuiltinShrinker {
  private BuiltinShrinker() {}

  /** The smaller case keeps the name of the one that it came from. */
  static RunResult shrink(
      Problem problem,
      ProgramUnderTest subject,
      RunResult failure,
      Predicate<RunResult> isSameFault,
      Deadline deadline)
      throws IOException, InterruptedException {
    Set<String> tried = new HashSet<>();
    while (!failure.isResourceLimitExceeded() && !deadline.hasExpired()) {
      RunResult before = failure;
      List<RunResult> found = new ArrayList<>();
      List<String> inputs =
          problem.smaller(before.testCase.input).stream()
              .distinct()
              .filter(input -> !tried.contains(input))
              .sorted(comparingInt(problem::size))
              .collect(toList());
      subject.runCases(
          inputs.size(),
          index ->
              problem
                  .caseOf(before.testCase.name, inputs.get(index))
                  .withGenerated(before.testCase.isGenerated),
          r -> {
            tried.add(r.testCase.input);
            if (r.verdict == before.verdict
                && !r.isResourceLimitExceeded()
                && isSameFault.test(r)) {
              found.add(r);
            }
            return found.isEmpty() && !deadline.hasExpired();
          });
      if (found.isEmpty()) break;
      failure = found.get(0);
    }
    return failure;
  }
}
