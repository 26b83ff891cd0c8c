package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import boj.format.SolutionTemplate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A number means testdata/NUMBER and the public directory together. */
@Tag("verify")
class NumberTest {
  @TempDir Path top;
  private Path repository;

  @BeforeEach
  void createRepository() throws Exception {
    LanguagesTest.assumeLanguage("py");
    repository = top.resolve("mine");
    writeFile("mine/testdata/1000/correct.py", "print(2 * int(input()))");
    writeFile("mine/testdata/1000/metadata.yaml", "timeLimitMs: 500\n");
  }

  private void writeFile(String name, String text) throws IOException {
    Files.createDirectories(top.resolve(name).getParent());
    Files.writeString(top.resolve(name), text);
  }

  private String getReport(String checkout, Object... args) throws IOException {
    ProcessBuilder java = CommandRun.createProcessBuilder(top, args).directory(repository.toFile());
    java.environment().put("TESTCASE_AC", checkout);
    java.environment().put("XDG_CACHE_HOME", top.toString());
    return new String(java.redirectErrorStream(true).start().getInputStream().readAllBytes(), UTF_8)
        .replace('\\', '/');
  }

  @Test
  void checksTheProblemsMainWithTheOwnersFilesFirst() throws IOException {
    writeFile("testcase-ac/testcase/boj/1000/generator.py", "import sys\nprint(sys.argv[1])");
    writeFile("testcase-ac/testcase/boj/1000/correct.py", "print(0)");
    writeFile(
        "testcase-ac/testcase/boj/1000/metadata.yaml", "timeLimitMs: 9000\nmemoryLimitMb: 100\n");
    CommandRun.writeProgram(
        Files.createDirectories(repository.resolve("src/boj1000/main")),
        "System.out.println(2 * new java.util.Scanner(System.in).nextInt());");
    assertThat(getReport("", 1000, "--random", 3, "--verbose"))
        .contains(
            "Main.java: passed 3 cases",
            "testdata/1000, ../testcase-ac/testcase/boj/1000",
            " s of 2 s");
  }

  @Test
  void advisesOnMissingCheckoutOrSolution() throws IOException {
    writeFile("mine/a.py", "");
    assertThat(getReport("", 1000, "a.py")).contains("no case to run", "git clone");
    assertThat(getReport("", 1001)).contains("AddProblem.java 1001", "git clone");
    assertThat(getReport("", 1000)).contains("there is no src/boj1000/main/Main.java");
    assertThat(getReport("elsewhere", 1000)).contains("TESTCASE_AC names elsewhere");
  }

  @Test
  void checksWhatTheUserWroteAndNotTheTemplate() throws IOException {
    writeFile("mine/testdata/1000/a.in", "4");
    writeFile("mine/src/boj1000/main/Main.java", SolutionTemplate.MAIN.replace("\n", "\r\n"));
    assertThat(getReport("", 1000)).contains("still the empty template").hasLineCount(1);
    writeFile("mine/src/boj1000/main/main.py", "print(8)");
    assertThat(getReport("", 1000)).startsWith("main.py: passed 1 case");
  }

  @Test
  void namesReasonForUnsupportedProblem() throws IOException {
    writeFile("mine/a.py", "");
    writeFile(
        "testcase-ac/testcase/boj/unsupported.yaml",
        "schemaVersion: 1\ninteractive:\n  - 1001 # A note\nscoring:\n  - 1002\n");
    assertThat(getReport("", 1001, "a.py")).contains("interactive").hasLineCount(1);
    assertThat(getReport("", 1002, "a.py")).contains("scoring").doesNotContain("interactive");
  }

  @Test
  void advisesPullForMissingProblemOrReferenceSolution() throws IOException {
    writeFile("mine/a.py", "");
    writeFile("testcase-ac/testcase/boj/1002/a.in", "1");
    assertThat(getReport("", 1001, "a.py")).contains("git -C ../testcase-ac pull");
    assertThat(getReport("", 1002, "a.py")).contains("git -C ../testcase-ac pull");
  }
}
