package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import boj.format.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A fault is put into a right program, and the fix must undo it. A tilde is a line break. */
@Tag("slow")
class MutationRepairTest {
  private static final Path DIE_OF_FIVE = Path.of("test-resources", "slips", "DieOfFive.java");

  @TempDir Path directory;

  private static Path readCorrectSolution(String name) throws InterruptedException {
    LanguagesTest.assumeLanguage(name.replaceFirst(".*\\.", ""));
    return Path.of("..", "testkit", "benchmark", name);
  }

  private Path replaceFragment(Path file, String old, String ioErrorKind) throws Exception {
    String text = new TextFile(file.toString()).text;
    assertThat(text).containsOnlyOnce(old);
    return Files.write(
        directory.resolve(file.getFileName()),
        text.replace(old, ioErrorKind.replace('~', '\n')).getBytes(UTF_8));
  }

  private static String getReport(Path file) throws Exception {
    int id = file.getFileName().toString().contains("11559") ? 11559 : 16928;
    CommandRun check = new CommandRun(id, file, "--random", 50, CommandRun.WITH_DEFAULTS);
    assertThat(check.err).isEmpty();
    return check.out;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      value = {
        "16928.js § .map(Number) § '' § 4 § .split(' ').map(Number)",
        "11559.js § Array.from({ length: 12 }, () => Array(6).fill(false)) § Array(12).fill(Array(6).fill(false)) § 23 § .fill().map(() =>",
        "11559.js § 'popped = true;' § 'popped == true;' § 31 § popped = true;",
        "11559.cpp § r < 0 || r >= 12 || c < 0 § r <= 0 || r >= 12 || c <= 0 § 8 § r < 0 || r >= 12 || c < 0"
      })
  void repairsSeededFault(String name, String old, String ioErrorKind, int line, String fix)
      throws Exception {
    assertThat(
            getReport(replaceFragment(readCorrectSolution(name), old, ioErrorKind))
                .replaceFirst("(?s).*\n\n", ""))
        .startsWith(name + ":" + line + " is where to look. With this one change")
        .contains("\nWhy: ")
        .containsPattern("\n  \\+ .*\\Q" + fix);
  }

  @Test
  void searchesAFileWithAClassOfAnyName() throws Exception {
    assertThat(
            getReport(
                replaceFragment(DIE_OF_FIVE, "public class", "class Checker {} public class")))
        .contains("DieOfFive.java:25 is where to look");
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_16)
  void searchesAFileWithARecord() throws Exception {
    assertThat(
            getReport(
                replaceFragment(DIE_OF_FIVE, "public class", "record Cell(int n) {} public class")))
        .contains("DieOfFive.java:25 is where to look");
  }

  @Test
  void searchesALongTableInLittleMemory() throws Exception {
    String table = "table = [" + String.join(", ", nCopies(13_000, "7")) + "]~print(rolls[99])";
    ProcessBuilder check =
        CommandRun.createProcessBuilder(
            directory,
            16928,
            replaceFragment(readCorrectSolution("16928.py"), "print(rolls[100])", table),
            "--random",
            50,
            CommandRun.WITH_DEFAULTS);
    check.command().add(1, "-Xmx128m");
    assertThat(check.redirectErrorStream(true).start().getInputStream())
        .asString(UTF_8)
        .contains("+ print(rolls[100])");
  }

  @Test
  void explainsDeclinedSearch() throws Exception {
    String blocks = String.join("", nCopies(300, "{")) + String.join("", nCopies(300, "}"));
    assertThat(getReport(replaceFragment(DIE_OF_FIVE, "q.add(1);", "q.add(1);" + blocks)))
        .endsWith("\nNo changes were tried, because it has blocks more than 100 deep.\n");
    assertThat(
            new CommandRun(16928, "--run", "echo 1", "--random", 0, CommandRun.WITH_DEFAULTS).out)
        .endsWith("\nNo changes were tried, because --run gives the checker no source.\n");
  }

  @Test
  void declinesSearchForKotlin() throws Exception {
    LanguagesTest.assumeLanguage("kt");
    Path file = Files.write(directory.resolve("a.kt"), "fun main() = print(1)".getBytes(UTF_8));
    assertThat(getReport(file)).endsWith("does not serve this language.\n");
  }

  @Test
  void reportsMissingFix() throws Exception {
    assertThat(
            getReport(
                replaceFragment(
                    readCorrectSolution("16928.py"), "rolls[100]", "abs(rolls[100] - 40)")))
        .endsWith("\nNo sure fix was found.\n");
  }

  /** With "and" for "or" the stray line never runs, and the program passes. */
  @Test
  void rejectsCodeDisablingPatch() throws Exception {
    Path file =
        replaceFragment(
            readCorrectSolution("16928.py"),
            "print(rolls[100])",
            "if rolls[100] == 3 or rolls[100] == 4: rolls[100] = 0~print(rolls[100])");
    assertThat(getReport(file)).endsWith("\nNo sure fix was found.\n");
  }
}
