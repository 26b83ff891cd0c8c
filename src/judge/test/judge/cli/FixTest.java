package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import boj.format.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The faulty line, and the change that fixes it. In the tables, a tilde is a line break. */
@Tag("slow")
class FixTest {
  private static final String READ = "numbers = [*map(int, open(0).read().split())]\n";

  @TempDir Path directory;

  private static CommandRun check(Path file, Object... more) throws Exception {
    String extension = file.toString().replaceFirst(".*\\.", "");
    if (!extension.equals("java")) LanguagesTest.assumeLanguage(extension);
    Object id = file.endsWith("shared-rows.py") ? 11559 : 16928;
    return new CommandRun(
        Stream.concat(
                Stream.of(id, file, "--random", 50, CommandRun.WITH_DEFAULTS), Stream.of(more))
            .toArray());
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(directory.resolve(name), text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "DieOfFive.java | 25 | +             for (int d = 1; d <= 6; d++) {",
        "shared-rows.py | 37 | +     visited = [[False] * 6 for _ in range(12)]",
        "past-100.c | 22 | +             if (next > 100) continue;",
        "two-slips.py | 13 | +     now = q.popleft()~  +     for dice in range(1, 7):"
      })
  void showsTheLineAndTheChange(String name, int line, String text) throws Exception {
    CommandRun check = check(Path.of("test-resources", "slips", name));
    assertThat(check.out)
        .contains("\n" + name + ":" + line + " is where to look", text.replace('~', '\n'));
    assertThat(check.err).isEmpty();
    assertThat(check.status).isEqualTo(1);
  }

  @Test
  void repairsAfterLocalFileFixAndSavesPatch() throws Exception {
    String text =
        "import sys\nsys.stdin = open('in.txt')\n"
            + READ
            + LanguagesTest.PYTHON_BFS.replace("1, 7", "1, 8")
            + "print(rolls)\n";
    Path file = write("a.py", text);
    assertThat(check(file, "--save", directory).out)
        .contains(
            "(local-file)",
            "A copy without that slip still fails, so there is a second fault: ",
            "a.py:2:\n  - sys.stdin = open('in.txt')\na.py:6:\n",
            "range(1, 7)")
        .containsOnlyOnce("\nexpected: ");
    assertThat(file).hasContent(text);
    assertThat(directory.resolve("16928-1.patch")).content(UTF_8).contains("\n-sys.stdin = open");
  }

  @Test
  void removesADebugPrint() throws Exception {
    Path file =
        write(
            "a.py",
            READ
                + "for n in numbers:\n    print(n)\n"
                + LanguagesTest.PYTHON_BFS
                + "print(rolls)\n");
    assertThat(check(file).out)
        .contains("a.py:2 is where to look")
        .contains(":\n  - for n in numbers:\n  -     print(n)\nWhy: ");
  }

  @Test
  void runsNoEditOfCodeThatWritesFiles() throws Exception {
    Path file =
        write("a.py", READ + LanguagesTest.PYTHON_BFS + "print(rolls + 1)\nopen('log', 'w')\n");
    assertThat(check(file).out)
        .contains("No changes were tried", "a.py:6: open(")
        .doesNotContain("where to look");
  }

  @Test
  void followsFixAndNoFixFlags() throws Exception {
    Path file =
        write("a.py", READ + LanguagesTest.PYTHON_BFS.replace("1, 7", "1, 8") + "print(rolls)\n");
    assertThat(check(file, "--no-fix").out + check(file, file).out).doesNotContain("where to look");
    assertThat(check(file, write("b.py", "?"), "--fix").out).contains("a.py:4 is where to look");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "it needs the sanitizers")
  void reportsUndefinedBehaviorAndWarnings() throws Exception {
    Path file =
        write(
            "a.c",
            "#include <stdio.h>\nint a[5], n;\nint f() { n++; }\nint main() { scanf(\"%d\", &n);\nprintf(\"x%d\", a[n + 4]); f(); }\n");
    assertThat(check(file).out)
        .contains("a sanitizer stops it at a.c:5:", "out of bounds")
        .doesNotContain("where to look", "a.c:3:");
    write("a.c", new TextFile(file.toString()).text.replace("n + 4", "0"));
    assertThat(check(file, "--no-fix").out).contains("the compiler warns of a.c:3:");
  }

  @Test
  void writesNoFileButTheOneThatTheProgramNames() throws Exception {
    Path logs = Files.createDirectory(directory.resolve("logs"));
    String log = "with open(\n r'" + logs + "/' + str(3),\n 'w') as out: pass\n";
    check(write("a.py", READ + LanguagesTest.PYTHON_BFS + log + "print(rolls + 1)\n"));
    assertThat(logs.toFile().list()).containsExactly("3");
  }

  @Test
  void reportsInfiniteLoop() throws Exception {
    assertThat(check(Path.of("test-resources", "slips", "no-pop.cpp"), "--no-fix").out)
        .contains("still in this loop after millions of steps:\n  no-pop.cpp:12: while");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "it needs the sanitizers")
  void withholdsDebugPrintFixThatFailsSanitizers() throws Exception {
    String source =
        new TextFile("../testkit/benchmark/16928.cpp")
            .text.replace(
                "int main() {",
                "int extra[4], at = 4;\nint main() {\n  volatile int unused = extra[at];\n  cout << \"debug\" << endl;");
    assertThat(check(write("a.cpp", source)).out)
        .contains("extra-output", "No sure fix")
        .doesNotContain("where to look");
  }
}
