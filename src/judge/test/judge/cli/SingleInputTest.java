package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a student can do while a problem has no reference solution. */
@Tag("verify")
class SingleInputTest extends DoublingProblemFixture {
  @Test
  void printsStdoutStderrAndTimeForStdin() throws Exception {
    Path solution = writeSolution("a.py", "import sys\nprint('debug', file=sys.stderr)\n" + RIGHT);
    CommandRun run = CommandRun.runWithStdin(List.of("20 21\n"), problem, solution, "--input", "-");
    assertThat(run.wholeOut).contains("not verified", "stdout:\n40\n42\nstderr:\ndebug\ntime: ");
    assertThat(run.status).isEqualTo(2);
  }

  @Test
  void offersAndUsesReferenceOption() throws Exception {
    writeFile("generator.py", GENERATOR);
    CommandRun unverified = check(WRONG_FROM_7);
    assertThat(unverified.out).startsWith("a.py: not verified (passed: 1;");
    assertThat(unverified.out + unverified.err).contains("--reference FILE");
    assertThat(unverified.status).isEqualTo(2);
    assertThat(
            check(
                    WRONG_FROM_7,
                    "--reference",
                    writeSolution("friend.py", RIGHT),
                    CommandRun.WITH_DEFAULTS)
                .out)
        .startsWith("a.py: wrong answer")
        .contains("--fix");
  }
}
