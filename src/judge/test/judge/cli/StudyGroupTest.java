package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import judge.Testdata;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import testkit.Repository;

/** Several files at once, and the group's own cases. */
@Tag("verify")
class StudyGroupTest {
  @TempDir Path directory;

  private Path writeSubmission(String name, String body) throws IOException {
    return CommandRun.writeProgram(Files.createDirectory(directory.resolve(name)), body);
  }

  private void writeFile(String name, String text, Charset charset) throws IOException {
    Files.write(directory.resolve(name), text.replace("/", "\r\n").getBytes(charset));
  }

  @Test
  void printsRowPerFileAndContinuesAfterError() throws IOException {
    Path right = writeSubmission("a", WorkerTest.SOLVE + "System.out.println(answer);");
    Path wrong = writeSubmission("b", WorkerTest.SOLVE + "System.out.println(answer + 1);");
    Path broken = writeSubmission("c", "?");
    Path missing = directory.resolve("d").resolve("Main.java");
    CommandRun check = new CommandRun(16928, missing, right, wrong, broken, "--input", "two-rolls");
    assertThat(
            check
                .out
                .replace('\\', '/')
                .replaceAll("(?m)^\\S*/(?=\\w/Main)| \\S*/(?=\\w/Main)", ""))
        .startsWith("d/Main.java  could not check: no such file:")
        .contains(
            "\na/Main.java  passed 1 case\nb/Main.java  wrong answer (failed 1 of 1 case run)  start-counted",
            "\nc/Main.java  compile error  illegal start of expression\n\n1 passed, 2 failed, 1 not checked.\n")
        .endsWith("b/Main.java --input two-rolls\n");
    assertThat(check.status).isEqualTo(2);
    assertThat(new CommandRun(16928, broken, right, "--input", "two-rolls").status).isEqualTo(1);
    assertThat(new CommandRun(16928, right, right, "--input", "two-rolls").status).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "ko"})
  void fitsTableInHundredColumns(String language) throws IOException {
    assumeTrue(System.getProperty("sun.jnu.encoding").equals("UTF-8"));
    writeSubmission(
        "김철수의 아주 아주 아주 아주 아주 아주 긴 폴더 16928", WorkerTest.SOLVE + "System.out.println(answer + 1);");
    writeSubmission("lee 16928", "throw new Error(new String(new char[300]).replace('\\0', 'x'));");
    writeSubmission("park 2178", "?");
    Path saved = directory.resolve("saved");
    String[] lines =
        new CommandRun(
                16928, directory, "--input", "two-rolls", "--lang", language, "--save", saved)
            .out.split("\n");
    boolean english = language.equals("en");
    assertThat(lines[0]).isEqualTo(english ? "Found 2 files for 16928." : "16928번 풀이 2개를 찾았습니다.");
    assertThat(lines[1]).startsWith("lee 16928").contains("  Error: xxx");
    assertThat(lines[3])
        .endsWith(english ? "  wrong answer  start-counted  one too high" : "  틀렸습니다  답이 하나 큼");
    for (String row : Arrays.asList(lines[1], lines[3])) {
      assertThat(row.replaceAll("[가-힣]", ".."))
          .hasSizeLessThanOrEqualTo(100)
          .matches(".{44}  \\S.*");
    }
    assertThat(saved.resolve("lee_16928_Main.java-1.in")).exists();
  }

  @Test
  void printsMarkdownWithNamesAsText() throws IOException {
    writeSubmission("@kim [x](y) `16928`", "System.out.println(2);");
    writeSubmission("16928", "?");
    assertThat(new CommandRun(16928, directory, "--input", "two-rolls", "--markdown").out)
        .contains(
            "\n\n| File | Verdict | Cause |\n|---|---|---|\n| `16928/Main.java` | compile error | illegal start of expression |\n"
                + "| `` @kim [x](y) `16928`/Main.java `` | passed 1 case |  |\n\n1 passed");
  }

  @Test
  void reportsEmptyDirectoryAndSkipsReadme() throws IOException {
    writeFile("README.md", "# 16928", UTF_8);
    CommandRun check = new CommandRun(16928, directory);
    assertThat(check.err).contains("no solution to 16928").hasLineCount(1);
    assertThat(check.status).isEqualTo(2);
    Path right = writeSubmission("a", "System.out.println(2);");
    assertThat(
            new CommandRun(16928, directory.resolve("README.md"), right, "--input", "two-rolls")
                .out)
        .contains("1 passed, 0 failed, 0 not");
  }

  @Test
  @Tag("slow")
  void continuesAfterHangingSubmission() throws IOException {
    writeSubmission("a16928", "Thread.sleep(Long.MAX_VALUE);");
    writeSubmission("b16928", "System.out.println(2);");
    assertThat(new CommandRun(16928, directory, "--input", "two-rolls").out)
        .contains("time limit", "1 passed, 1 failed");
  }

  @Test
  void detectsOtherProblemsSolution() throws IOException {
    assertThat(new CommandRun(16928, Repository.resolveSolution("11559"), "--random", 0).out)
        .contains("Check it with the number 11559.");
    assertThat(
            new CommandRun(16928, writeSubmission("a", "System.out.println(3);"), "--random", 0)
                .out)
        .doesNotContain("11559");
  }

  @Test
  void addsTheUsersCasesAsTheyWereSaved() throws IOException {
    writeFile("plain.in", "1 1/2 99/50 40/", UTF_8);
    writeFile("plain.out", "\uFEFF2/", UTF_8);
    writeFile("titled.in", "예제 입력 1/1, 1, 2, 98, 77, 66", UTF_16);
    Path file =
        writeSubmission("a", WorkerTest.SOLVE + "System.out.println(to[77] == 66 ? 0 : answer);");
    assertThat(new CommandRun(16928, file, "--cases", directory, "--random", 0).out)
        .startsWith(
            "Main.java: wrong answer (failed 1 of "
                + (Testdata.readCases("16928").size() + 2)
                + " cases run)")
        .contains("input (titled.in):\n1 1\n2 98\n77 66\n");
  }

  @ParameterizedTest
  @CsvSource({
    "1 1/2 99/50 40, 3, 'mine.out says 3, but the answer is 2'",
    "1 0/2 99, 2, mine.in is not a valid input: line 1: N and M must be 1 to 15"
  })
  void rejectsInvalidUserCase(String input, String answer, String error) throws IOException {
    writeFile("mine.in", input, UTF_8);
    writeFile("mine.out", answer, UTF_8);
    CommandRun check = new CommandRun(16928, "pom.xml", "--cases", directory);
    assertThat(check.err).endsWith(error + "\n").hasLineCount(1);
    assertThat(check.status).isEqualTo(2);
  }

  @Test
  void acceptsDigitsInNameAndListsSkippedFiles() throws IOException {
    Files.createDirectory(directory.resolve("16928"));
    writeSubmission("16928/amy", "System.out.println(2);");
    writeSubmission("16928/kim4821", "System.out.println(3);");
    writeSubmission("16928/bin", "");
    writeSubmission("16928/.old", "");
    for (int i = 0; i < 7; i++) writeFile("16928/" + i + ".swift", "", UTF_8);
    CommandRun check = new CommandRun(16928, directory, "--input", "two-rolls");
    assertThat(check.out)
        .contains(
            "1 passed, 2 failed",
            "to check it):\n  - " + directory.resolve("16928").resolve(".old") + "\n")
        .endsWith("4.swift\n  - and 2 more\n");
    assertThat(check.status).isEqualTo(1);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it quotes for sh")
  void keepsBackslashesInMarkdown() throws IOException {
    Path file = writeSubmission("kim's", "throw new Error(\"1 1\\\\n|\");");
    assertThat(new CommandRun(16928, file, "--input", "two-rolls", "--markdown").out)
        .contains("| `Error: 1 1\\n\\|` |", "kim'\\''s/Main.java' --input two-rolls`");
  }

  @Test
  void countsAFileOnceWhenItsCounterexampleCannotBeSaved() throws IOException {
    writeSubmission("16928", "System.out.println(3);");
    CommandRun check =
        new CommandRun(16928, directory, "--input", "two-rolls", "--save", "pom.xml");
    assertThat(check.out).contains("0 passed, 1 failed, 0 not checked.");
    assertThat(check.err).contains("cannot write the counterexample");
    assertThat(check.status).isEqualTo(2);
  }
}
