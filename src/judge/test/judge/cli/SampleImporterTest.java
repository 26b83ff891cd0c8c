package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SampleImporterTest {
  @TempDir Path problem;

  private CommandRun paste(String... texts) throws IOException {
    return CommandRun.runWithStdin(List.of(texts), problem, "--add-case");
  }

  private String readCase(int number) throws IOException {
    return Files.readString(problem.resolve("sample-" + number + ".in"))
        + "|"
        + Files.readString(problem.resolve("sample-" + number + ".out"));
  }

  @Test
  void savesSeveralSamplesAsCopiedFromThePage() throws IOException {
    String page =
        "출력\r\n합을 출력한다.\r\n\r\n예제 입력 1 복사\r\n1\u00A02\r\n예제 출력 1 \r\n복사\r\n3\r\n\r\n예제 입력 2 \r\n2\r\n\r\n4\r\n예제 출력 2\r\n *\r\n**\r\n\r\n출처\r\nICPC";
    assertThat(paste(page).status).isZero();
    assertThat(readCase(1)).isEqualTo("1 2\n|3\n");
    assertThat(readCase(2)).isEqualTo("2\n\n4\n| *\n**\n");
  }

  @Test
  void asksForOutputAfterPlainInputAndTakesNextNumber() throws IOException {
    Files.writeString(problem.resolve("sample-4.in"), "9\n");
    Files.writeString(problem.resolve("sample-4.out"), "9\n");
    assertThat(paste("1 2", "3").out).contains("sample-5.in");
    assertThat(readCase(5)).isEqualTo("1 2\n|3\n");
    assertThat(paste("Sample Input 1\n1 2\nSample Output 1\n3").out).contains("already there");
    assertThat(problem.toFile().list()).hasSize(4);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "1 2",
        "예제 입력 1\n1\n예제 출력 1\n2\n예제 입력 2\n3",
        "예제 입력 1\n1\n예제 입력 2\n3\n예제 출력 2\n4"
      })
  void savesNothingFromIncompleteText(String text) throws IOException {
    DoublingProblemFixture.assertJudgeError(paste(text), "sample");
    assertThat(problem).isEmptyDirectory();
  }
}
