package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import boj.format.TextFile;
import boj.grading.ExecutionSlot;
import boj.grading.RunResult;
import boj.language.Executable;
import boj.language.Language;
import boj.process.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.Case;
import judge.Testdata;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The verdict must not depend on the version or the system. A tilde is a line break. */
@Tag("verify")
class ToolchainTest {
  @TempDir Path directory;

  private Path write(String extension, String source) throws Exception {
    if (!extension.equals("java")) LanguagesTest.assumeLanguage(extension);
    return Files.write(
        directory.resolve("sol." + extension), source.replace('~', '\n').getBytes(UTF_8));
  }

  private CommandRun check(String extension, String source) throws Exception {
    return new CommandRun(16928, write(extension, source), "--input", "two-rolls");
  }

  /** A run in the worker, unless that gave up, and then one in a new process. */
  private List<RunResult> runInWorkerAndNewProcess(String extension, String source)
      throws Exception {
    TextFile file = new TextFile(write(extension, source).toString());
    try (Workspace workspace = new Workspace()) {
      Executable program = Language.build(file, Testdata.LIMITS, workspace.rootDirectory);
      ExecutionSlot slot = new ExecutionSlot(program, workspace, 0);
      Case c = new Case("", "1 1\n2 99\n50 40\n", "2");
      List<RunResult> results = new ArrayList<>();
      slot.runInWorker(c, 20_000).ifPresent(results::add);
      results.add(slot.runInNewProcess(c, 20_000));
      return results;
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "java | class Main { public static void main(String[] a) { System.out.print(2); } }",
        "py | print(2)",
        "c | int main() { printf(\"2\"); }",
        "cpp | #include <cstdio>~int main() { std::printf(\"2\"); }"
      })
  void startsEachWorker(String extension, String source) throws Exception {
    List<RunResult> results = runInWorkerAndNewProcess(extension, source);
    assertThat(results).extracting(result -> result.output).containsExactly("2", "2");
    // Windows has no fork, so C and C++ have no worker there.
    boolean hasWorker = !OS.WINDOWS.isCurrentOs() || !extension.startsWith("c");
    assertThat(results.getFirst().isFresh()).isEqualTo(!hasWorker);
  }

  @Test
  void startsJavaScriptWorker() throws Exception {
    startsEachWorker("js", "console.log(2)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fs.writeSync(1, 2)",
        "fs.writeSync(1, Buffer.from('123'), 1, 1)",
        "console.log(fs.writeSync(process.stdout.fd, '뱀'))",
        "process.stdout.write(2)",
        "console.log('%d', 2, [1]); console.assert(false)",
        "process.exitCode = 3; process.exit(0)",
        "process.exitCode = 3; process.exit()",
        "console.log(fs.readFileSync(0).length, fs.readFileSync(0).length)",
        "console.log(fs.readFileSync('/dev/stdin', 'hex'))"
      })
  void emulatesNodeInJavaScriptWorker(String code) throws Exception {
    List<RunResult> results = runInWorkerAndNewProcess("js", "const fs = require('fs'); " + code);
    assertThat(results).hasSize(2);
    assertThat(results.get(0).output).isEqualTo(results.get(1).output);
    assertThat(results.get(0).exitStatus).isEqualTo(results.get(1).exitStatus);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "int main() { char *line = malloc(99); gets(line); printf(\"%d\", two()); }~two() { return 2; }",
        "#include <stdio.h>~int main() { show(2); }~void show(int n) { printf(\"%d\", n); }"
      })
  void acceptsLegacyC(String source) throws Exception {
    assertThat(check("c", source).out).startsWith("sol.c: passed").doesNotContain("Before BOJ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "c | #include <conio.h>~int main() {} | do without conio.h, a Windows header that BOJ lacks (sol.c:1:",
        "c | #include <stdio.h>~int main() { int n; scanf_s(\"%d\", &n); } | use scanf in place of scanf_s, which BOJ's compiler lacks (sol.c:2:",
        "cpp | #include <variant>~using namespace std; int visit[9];~int main() { visit[0] = 1; } | rename your visit"
      })
  void reportsFeatureMissingOnBoj(String extension, String source, String advice) throws Exception {
    assertThat(check(extension, source).out).contains(advice);
  }

  @Test
  void reportsJavaScriptFeatureMissingOnBoj() throws Exception {
    reportsFeatureMissingOnBoj(
        "js",
        "~console.log(structuredClone([2]).toReversed()[0])",
        "do without toReversed, which BOJ's Node 16 lacks (sol.js:2:");
  }

  @Test
  void ignoresCommentsAndUserFunctionsInJavaScript() throws Exception {
    String source =
        "// a.toSorted()~function structuredClone(n) { return n }~console.log(structuredClone(2))";
    assertThat(check("js", source).out).isEqualTo("sol.js: passed 1 case\n");
  }

  @ParameterizedTest
  @EnabledOnOs(value = OS.LINUX, disabledReason = "it needs the sanitizers")
  @CsvSource(
      delimiter = '|',
      value = {
        "int a[2], n;~int main() { scanf(\"%d\", &n);~volatile int x = a[n + 1]; puts(\"2\"); } | a sanitizer stops it at sol.c:3:",
        "int main() { volatile int a[99999]; printf(\"%d\", 2 + a[5]); } | depends on memory that it never set"
      })
  void warnsOfUndefinedBehavior(String source, String diagnostic) throws Exception {
    CommandRun check = check("c", source);
    assertThat(check.out).startsWith("sol.c: passed").contains(diagnostic);
    assertThat(check.status).isZero();
  }

  @Test
  void reportsRequiredChangeInTable() throws Exception {
    Path file =
        write(
            "java",
            "package a; class Main { public static void main(String[] a) { System.out.print(2); } }");
    assertThat(new CommandRun(16928, file, "--markdown", "--input", "two-rolls").out)
        .contains("| passed 1 case | needs a change for BOJ |");
  }

  @ParameterizedTest
  @Tag("slow")
  @CsvSource(
      delimiter = '|',
      value = {
        "c | #include <time.h>~int main() { while (clock() < 1.5 * CLOCKS_PER_SEC); puts(\"2\"); } | time limit",
        "py | hoard = bytearray(b'x') * (1200 << 20); print(2) | memory limit"
      })
  void enforcesBojLimits(String extension, String source, String verdict) throws Exception {
    assertThat(check(extension, source).out).startsWith("sol." + extension + ": " + verdict);
  }

  @ParameterizedTest
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it uses sh")
  @ValueSource(
      strings = {
        "kill -9 $$",
        "echo 'Main.src:9:1: fatal error: error writing to a.s: File too large'; exit 1"
      })
  void reportsCompilerCrashAsJudgeError(String failure) throws Exception {
    String script = "#!/bin/sh\n[ \"$1\" = --version ] && exit\n" + failure;
    Files.writeString(directory.resolve("g++"), script).toFile().setExecutable(true);
    ProcessBuilder builder =
        CommandRun.createProcessBuilder(directory, 16928, write("cpp", "int main() {}"));
    builder.environment().put("PATH", directory.toString());
    Process checker = builder.start();
    assertThat(checker.getErrorStream())
        .asString(UTF_8)
        .contains("error: g++ failed, and named no fault");
    assertThat(checker.waitFor()).isEqualTo(2);
  }
}
