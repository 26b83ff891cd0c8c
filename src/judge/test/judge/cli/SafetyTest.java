package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import boj.format.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole checks of programs that a report once misjudged, or whose files were at risk. */
@Tag("slow")
class SafetyTest {
  private static final String LAST_ROLL = "print(rolls[100])";

  @TempDir Path directory;

  /** Returns the right program for 16928 in the benchmark, with one part replaced. */
  private Path writeModifiedSolution(String extension, String part, String other) throws Exception {
    LanguagesTest.assumeLanguage(extension);
    String text = new TextFile("../testkit/benchmark/16928." + extension).text;
    assertThat(text).containsOnlyOnce(part);
    return Files.write(
        directory.resolve("a." + extension), text.replace(part, other).getBytes(UTF_8));
  }

  private static String getReport(Path file) throws IOException {
    return new CommandRun(16928, file, "--random", 50, CommandRun.WITH_DEFAULTS).out;
  }

  @Test
  void runsNoChangedCopyOfAConditionalBlockThatWrites() throws Exception {
    Path logs = Files.createDirectory(directory.resolve("logs"));
    String log =
        "#define  LOCAL\nint main() {\n#ifdef LOCAL\nfor (int k = 1; k < 2; k++) fclose(fopen((\""
            + logs.toString().replace('\\', '/')
            + "/\" + to_string(k)).c_str(), \"w\"));\n#endif\n";
    Path file = writeModifiedSolution("cpp", "int main() {", log);
    Files.write(
        file,
        new TextFile(file.toString()).text.replace("landing <=", "landing <").getBytes(UTF_8));
    assertThat(getReport(file)).contains("is where to look", "without the lines under #if");
    assertThat(logs.toFile().list()).containsExactly("1");
  }

  @Test
  void failsAnAnswerThatIsWrongOnlyOnce() throws Exception {
    LanguagesTest.assumeLanguage("py");
    String once =
        "import os\nmark = r'"
            + directory.resolve("mark")
            + "'\n"
            + "print(rolls[100] + (not os.path.exists(mark)))\nopen(mark, 'w')";
    String command = "python3 " + writeModifiedSolution("py", LAST_ROLL, once);
    CommandRun check = new CommandRun(16928, "--run", command, "--random", 0);
    assertThat(check.out).contains(": wrong answer", "Its answers vary");
    assertThat(check.status).isEqualTo(1);
  }

  @Test
  void showsNoChangeThatLeavesOtherCodeDead() throws Exception {

    String flag = "stray = True\nif stray:\n    rolls[100] += rolls[100] // 9\n";
    assertThat(getReport(writeModifiedSolution("py", LAST_ROLL, flag + LAST_ROLL)))
        .contains("wrong answer", "No sure fix was found")
        .doesNotContain("where to look");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "it needs the sanitizers")
  void reportsUninitializedArray() throws Exception {
    Path file =
        writeModifiedSolution(
            "cpp",
            "int main() {",
            "int main() {\nvolatile bool marks[99];\n"
                + "for (int i = 0; i < 99; i++) if (marks[i]) putchar(' ');\nputchar('1');\n");
    assertThat(new CommandRun(16928, file, "--random", 0).out)
        .contains("never set")
        .doesNotContain("load of value");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      value = {
        "cpp @ int main() { @ int best[101] = {1e9}; int main() { @ write 1e9 as a whole number",
        "js @ console.log( @ if (!process) require('readline/promises'); console.log( @ readline/promises"
      })
  void reportsBojIncompatibility(String extension, String part, String other, String change)
      throws Exception {
    assertThat(
            new CommandRun(16928, writeModifiedSolution(extension, part, other), "--random", 0).out)
        .contains(change);
  }

  @Test
  void recommendsCpp23() throws Exception {
    String main = "int main() { if (string(\"a\").contains('z')) return 0;";
    assertThat(
            new CommandRun(16928, writeModifiedSolution("cpp", "int main() {", main), "--random", 0)
                .out)
        .contains(": passed", "choose C++23");
  }
}
