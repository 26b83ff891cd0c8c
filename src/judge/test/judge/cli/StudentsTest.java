package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import judge.Problem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole checks. With --random 0, the files in testdata alone must catch each of them. */
@Tag("slow")
@Isolated("the comparison with the mistakes has only a few seconds")
class StudentsTest {
  @ParameterizedTest
  @CsvSource({
    "11559, CountsGroups, 8, chain-per-group",
    "11559, DropsInsideScan, 8, gravity-after-each-group",
    "11559, MeasuresDepth, 4, depth-as-size",
    "11559, SharesLoopVariables, 20, scan-skips-cells",
    "11559, WrapsAround, 4, edges-wrap",
    "11559, OnlyRightAndDown, 4, direction-missed",
    "16928, ForwardDp, 3, never-down-a-snake",
    "16928, MarksTheLanding, 2, distance-overwritten",
    "16928, FreeJumpEdges, 3, jumps-optional",
    "16928, StaysIfEndIsVisited, 2, stays-if-end-visited",
    "16928, SweepsFourTimes, 22, too-few-sweeps",
    "16928, TwoWayJumps, 2,",
    "16928, SkipsLastSnake, 2, jumps-not-read"
  })
  void rejectsWithASmallCounterexample(String id, String student, int size, String mistake)
      throws IOException {
    Path file = CommandRun.resolveStudentFile(student);
    CommandRun check = new CommandRun(id, file, "--random", 0);

    assertThat(check.out).startsWith(student + ".java: wrong answer");
    assertThat(check.status).isEqualTo(1);
    Problem problem = Problem.withId(id);
    String input = check.getCounterexample();
    problem.validate(input);
    assertThat(problem.size(input)).as(input).isLessThanOrEqualTo(size);
    int answer = problem.solve(input);
    assertThat(check.out)
        .containsPattern("expected: " + answer + "\nactual:   (?!" + answer + "\n)\\d+\n")
        .containsPattern("\n(Right play|The right play is too long)");
    if (mistake == null) {
      assertThat(check.out).doesNotContain("Likely");
    } else {
      assertThat(check.out).containsPattern("Likely mistake.*\\(" + mistake + "\\)");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "TestsTheLanding, nest-of-snakes, jump-end-queued-again",
    "QueuesTies, many-shortest-ways, queued-again-at-equal-distance"
  })
  void detectsExponentialQueue(String student, String board, String mistake) throws IOException {
    assertThat(new CommandRun(16928, CommandRun.resolveStudentFile(student), "--random", 0).out)
        .containsPattern("^" + student + ".java: (time|memory) limit")
        .contains("input (" + board + "):", "its answers (" + mistake + "):");
  }
}
