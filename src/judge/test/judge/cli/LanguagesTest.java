package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import boj.format.TextFile;
import boj.language.Language;
import boj.process.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.Case;
import judge.Testdata;
import judge.model.ProblemResources;
import judge.search.ParallelRunner;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The other languages, and commands. The right answer to the tiny input is 2. */
@Tag("verify")
class LanguagesTest {
  static final String PYTHON = OS.WINDOWS.isCurrentOs() ? "python" : "python3";
  static final String PYTHON_BFS =
      "to = dict(zip(numbers[2::2], numbers[3::2])); now = {1}; rolls = 0\n"
          + "while 100 not in now:\n"
          + "    now = {to.get(c + d, c + d) for c in now for d in range(1, 7)}; rolls += 1\n";

  @TempDir Path directory;

  /** Skips the test if the tool is missing, except with -Dtools.required=true, as in CI. */
  static void assumeLanguage(String extension) throws InterruptedException {
    assumeTool(
        extension.equals("py")
            ? PYTHON
            : extension.equals("c")
                ? "gcc"
                : extension.equals("js") ? "node" : extension.equals("kt") ? "kotlinc" : "g++");
  }

  static void assumeTool(String tool) throws InterruptedException {
    if (Boolean.getBoolean("tools.required")) return;
    boolean installed;
    try {
      installed =
          new ProcessBuilder(tool, tool.equals("kotlinc") ? "-version" : "--version")
                  .start()
                  .waitFor()
              == 0;
    } catch (IOException e) {
      installed = false;
    }
    assumeTrue(installed, tool + " is not installed");
  }

  /** In the tables, a tilde stands for a line break. */
  private Path write(String extension, String source) throws Exception {
    assumeLanguage(extension);
    return Files.write(
        directory.resolve("sol." + extension), source.replace('~', '\n').getBytes(UTF_8));
  }

  private CommandRun check(String extension, String source) throws Exception {
    return new CommandRun(
        16928, write(extension, source), "--input", CommandRun.writeTinyInput(directory));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "numbers = [*map(int, open(0).read().split())] | out = open(1, 'w'); out.write(str(rolls)); f = lambda: out",
        "import sys; sys.setrecursionlimit(10**6); numbers = [*map(int, input().split())]~for _ in range(sum(numbers)): numbers += map(int, sys.stdin.readline().split()) | if __name__ == '__main__': print(rolls); exit()"
      })
  void runsPythonIdiomsInWorker(String read, String print) throws Exception {
    Path log = directory.resolve("processes");
    String count =
        "import os~if not hasattr(os, 'logged'): os.logged = open(r'" + log + "', 'a').write('x')~";
    Path file = write("py", count + read + "~" + PYTHON_BFS + print);
    assertThat(new CommandRun(16928, file, "--random", 200).out)
        .isEqualTo("sol.py: passed %s cases\n", Testdata.readCases("16928").size() + 200);
    assertThat(Files.size(log)).as("processes started").isBetween(2L, 20L);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "process.stdout.write(`${rolls[100]}`); process.exit(); console.log(0);",
        "calls = typeof calls === 'number' ? 1 : 0; console.log(rolls[100] + calls);",
        "console.log(rolls[100]); Number++;",
        "process.on('exit', () => console.log(rolls[100]));",
        "setTimeout(() => require('fs').writeSync(1, `${rolls[100]}`));"
      })
  void runsJavaScriptIdiomsInWorker(String print) throws Exception {
    Path log = directory.resolve("processes");
    String count =
        "process.logged = process.logged || !require('fs').appendFileSync(String.raw`"
            + log
            + "`, 'x');~";
    String solution = new TextFile("../testkit/benchmark/16928.js").text;
    Path file = write("js", count + solution.replace("console.log(rolls[100]);", print));
    assertThat(new CommandRun(16928, file, "--random", 200).out)
        .isEqualTo("sol.js: passed %s cases\n", Testdata.readCases("16928").size() + 200);
    assertThat(Files.size(log)).as("processes started").isBetween(2L, 20L);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "answer(require('fs').readFileSync('dev/stdin'))",
        "answer(require('fs').readFileSync('./dev/stdin', 'utf8'))",
        "answer(require('node:fs').readFileSync('/dev/stdin'))",
        "answer(require('fs').readFileSync(0))",
        "require('fs').promises.readFile('dev/stdin').then(answer)",
        "const fs = require('fs'); if (fs.statSync('dev/stdin').size) answer(fs.readFileSync('dev/stdin'))",
        "console.error('process.platform'); if (global.process.platform === 'linux') answer(require('fs').readFileSync(0))",
        "answer(require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'input.txt'))",
        "let s = ''; require('readline').createInterface({input: process.stdin}).on('line', l => s += l + ' ').on('close', () => answer(s))"
      })
  void providesJavaScriptStdin(String read) throws Exception {
    assertThat(
            check(
                    "js",
                    "const answer = text => console.log(+text.toString().split(/\\s/)[2]);~" + read)
                .out)
        .isEqualTo("sol.js: passed 1 case\n");
  }

  @ParameterizedTest
  @Tag("slow")
  @CsvSource(
      delimiter = '|',
      value = {
        "var calls = 0~fun main() { readln(); println(readln().split(' ')[0].toInt() + calls++); kotlin.system.exitProcess(0) } | sol.kt: passed 1 case",
        "fun main() {~println(listOf(1).map { it / readln().count { c -> c == '!' } }) } | / by zero~  at sol.kt:2:",
        "@file:JvmName(\"Snake\")~fun main() = println(2) | passed 1 case~Before BOJ would take this file:~  - keep one main",
        "fun main() = println(2)~object A { @JvmStatic fun main(a: Array<String>) = println(3) } | passed 1 case~Before BOJ",
        "fun main() {~println(x) } | compile error~sol.kt:2: println(x) }~  unresolved reference"
      })
  void checksKotlin(String source, String report) throws Exception {
    assertThat(check("kt", source).out).contains(report.replace('~', '\n'));
  }

  @ParameterizedTest
  @Tag("slow")
  @CsvSource({"2, 0, choose PyPy3 as the language", "3, 1, It fails under PyPy3 too"})
  void triesPyPyOnATimeLimit(int answer, int status, String advice) throws Exception {
    assumeTool("pypy3");
    CommandRun check =
        check(
            "py",
            "import sys, time~if 'PyPy' not in sys.version: time.sleep(99)~print(" + answer + ")");
    assertThat(check.out).contains(advice);
    assertThat(check.status).isEqualTo(status);
  }

  @Test
  void readsPythonInCp949() throws Exception {
    Path file = write("py", "");
    Files.write(file, "# -*- coding: cp949 -*-\n뱀 = 2  # 풀이\nprint(뱀)".getBytes("x-windows-949"));
    assertThat(new CommandRun(16928, file, "--input", CommandRun.writeTinyInput(directory)).out)
        .startsWith("sol.py: passed")
        .contains("(it was read as CP949)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "let a;~a.b.c = 1; | runtime error | reading 'b')~  at sol.js:2: a.b.c = 1;~~input",
        "let a;~let a; | compile error | sol.js:2: let a;~  SyntaxError",
        "require('fs').readFileSync('input.txt') | runtime error | (local-file)",
        "console.error('Error count', 0); null.x; | runtime error | run)~TypeError: Cannot read",
        "~throw 'oops' | runtime error | run)~Uncaught 'oops'~  at sol.js:2: throw 'oops'~~input",
        "class Oops extends Error {}~throw new Oops('x') | runtime error | run)~Oops: x~  at sol.js:2: throw new Oops('x')~~input",
        "import fs from 'fs';~let a; let a; | compile error | sol.js:2: let a; let a;~  SyntaxError: Identifier"
      })
  void reportsJavaScriptError(String source, String verdict, String detail) throws Exception {
    reportsError("js", source, verdict, detail);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "py | x = []~print(x[1]) | runtime error | IndexError: list index out of range~  at sol.py:2: print(x[1])",
        "py | print(2)~while | compile error | sol.py:2: while~  SyntaxError",
        "c | int main() {~return x; } | compile error | sol.c:2: return x; }",
        "c | int main() { *(volatile int *) 8 = 1; } | runtime error | Segmentation fault",
        "c | #include <stdlib.h>~int main() { abort(); } | runtime error | Aborted",
        "py | class Found(Exception): pass~try: [][0]~except IndexError: raise Found() | runtime error | run)~Found~  at sol.py:3:",
        "py | import sys, nowhere.at_all | runtime error | do without the module nowhere: BOJ has only",
        "cpp | #include <cassert>~int main() { assert(1 > 2); } | runtime error | ~  at sol.cpp:2: int main() { assert(1 > 2); }~~input",
        "c | void f() {} | compile error | no main function",
        "cpp | int main() { return 3; } | runtime error | It exited with status 3"
      })
  void reportsError(String extension, String source, String verdict, String detail)
      throws Exception {
    CommandRun check = check(extension, source);
    assertThat(check.out)
        .startsWith("sol." + extension + ": " + verdict)
        .contains(detail.replace('~', '\n'));
    assertThat(check.status).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "c | #include <cstdio>~int main() { std::printf(\"%d\", BOJ + ONLINE_JUDGE); } | choose C++ as the language",
        "js | import fs from 'fs';~console.log(2) | use require in place of import",
        "py | def f(): import numpy~print(2) | do without the module numpy",
        "cc | int main() { std::cout << 2; } | add the missing #include"
      })
  void reportsRequiredChanges(String extension, String source, String change) throws Exception {
    assertThat(check(extension, source).out)
        .startsWith("sol." + extension + ": passed 1 case\n")
        .contains(change);
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "only Linux tells a process's memory")
  @Tag("slow")
  void appliesStackAndMemoryLimitToC() throws Exception {
    String stack =
        "#include <stdio.h>~int main() { volatile char a[50 << 20]; a[0] = 2; printf(\"%d\", a[0]); }";
    Path deep = write("c", stack);
    try (Workspace workspace = new Workspace();
        ParallelRunner runner =
            new ParallelRunner(
                Language.build(
                    new TextFile(deep.toString()), Testdata.LIMITS, workspace.rootDirectory),
                workspace,
                ProblemResources.NONE)) {
      List<String> outputs = new ArrayList<>();
      runner.runAll(
          List.of(new Case("", "", "2")),
          parallelRun ->
              outputs.add(parallelRun.output)
                  && outputs.add(runner.rerunIsolated(parallelRun).output));
      assertThat(outputs).as("a quick run and a trial").containsExactly("2", "2");
    }
    String hog =
        "#include <unistd.h>~volatile char a[300 << 20]; int main() { for (int i = 0; i < sizeof a; i += 4096) a[i] = 1; sleep(9); }";
    assertThat(new CommandRun(11559, write("c", hog), "--input", "empty-board").out)
        .startsWith("sol.c: memory limit");
  }

  @Test
  void runsACommandWithAQuotedPath() throws Exception {
    Path home = Files.createDirectory(directory.resolve("my solutions"));
    Path file = Files.move(write("py", "print(2)"), home.resolve("sol.py"));
    String command = PYTHON + " \"" + file + "\"";
    assertThat(new CommandRun(16928, "--run", command, "--input", "two-rolls").out)
        .isEqualTo(command + ": passed 1 case\n");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it uses sh")
  void runsCommandInWorkingDirectory() throws IOException {
    assertThat(
            new CommandRun(
                    16928,
                    "--run",
                    "cat ../../testdata/16928/two-rolls.out",
                    "--input",
                    "two-rolls")
                .status)
        .isZero();
  }

  @ParameterizedTest
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it also looks outside PATH")
  @CsvSource({
    "sol.py, Python 3 was not found: install",
    "sol.cpp, g++ was not found: install",
    "sol.js, node was not found: install",
    "sol.kt, kotlinc was not found: install"
  })
  void reportsMissingToolAsJudgeError(String name, String error) throws Exception {
    ProcessBuilder builder =
        CommandRun.createProcessBuilder(
            directory, 16928, Files.createFile(directory.resolve(name)));
    builder.environment().put("PATH", directory.toString());
    Process checker = builder.start();
    assertThat(checker.getErrorStream()).asString(UTF_8).contains("error: " + error);
    assertThat(checker.waitFor()).isEqualTo(2);
  }
}
