package judge.solutions;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import testkit.BojCommands;
import testkit.CapturedRun;
import testkit.Repository;

/** Each shipped file stands alone, as Java 8 with no warning, as it must when it is pasted. */
@Tag("verify")
class StandaloneTest {
  @ParameterizedTest
  @ValueSource(strings = {"11559", "16928"})
  void compilesAloneAndRunsWithTheJudgesFlags(String id, @TempDir Path directory) throws Exception {
    BojCommands.compile(Files.readAllBytes(Repository.resolveSolution(id)), directory, 8);
    CapturedRun.ofProcess(
            BojCommands.createJavaCommand(directory),
            Repository.readInput(id, "sample-1"),
            false,
            60)
        .assertAnswer(3);
    assertThat(
            CapturedRun.ofProcess(BojCommands.createJavaCommand(directory), "?\n?\n", false, 60)
                .status)
        .isEqualTo(1);
    assertThat(
            CapturedRun.ofProcess(
                    BojCommands.createJavaCommand(directory, "Main", "--fast"), "", false, 60)
                .status)
        .isEqualTo(2);
  }
}
