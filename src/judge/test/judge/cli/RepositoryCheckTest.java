package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import boj.format.SolutionTemplate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Commands that take their problem from the working directory. */
@Tag("verify")
class RepositoryCheckTest {
  @TempDir Path root;

  @BeforeEach
  void createRepository() throws Exception {
    LanguagesTest.assumeLanguage("py");
    for (String number : List.of("1", "2", "3")) {
      writeFile("testdata/" + number + "/sample-1.in", "");
      writeFile("testdata/" + number + "/sample-1.out", number);
      writeFile("src/boj" + number + "/main/Main.java", SolutionTemplate.MAIN);
    }
    writeFile("src/boj1/main/main.py", "print(1)");
    writeFile("src/boj2/main/main.py", "print(1)");
  }

  private void writeFile(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.writeString(root.resolve(name), text);
  }

  private String runIn(String workingDirectory, int expectedExitCode, Object... args)
      throws Exception {
    ProcessBuilder builder =
        CommandRun.createProcessBuilder(root, args)
            .directory(root.resolve(workingDirectory).toFile());
    builder.environment().put("TESTCASE_AC", "");
    Process process = builder.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isEqualTo(expectedExitCode);
    return output;
  }

  @Test
  void checksEverySolutionAndListsTemplates() throws Exception {
    assertThat(runIn("", 1))
        .containsPattern("boj1/main/main.py +passed")
        .containsPattern("boj2/main/main.py +wrong answer")
        .contains("still the template", "boj3/main/Main.java");
  }

  @Test
  void findsProblemFromAnyDirectory() throws Exception {
    assertThat(runIn("src/boj1/main", 0)).startsWith("main.py: passed");
    assertThat(runIn("src/boj1/main", 1, 2)).startsWith("main.py: wrong answer");
    writeFile("testdata/4/sample-1.in", "");
    writeFile("testdata/4/sample-1.out", "4");
    assertThat(runIn("", 2, 4)).contains("there is no src/boj4/main/Main.java");
    assertThat(runIn("src/boj3", 2)).contains("template").hasLineCount(1);
  }
}
