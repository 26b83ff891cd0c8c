package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import boj.process.ProcessResult;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import judge.Testdata;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import testkit.CapturedRun;
import testkit.Repository;

/** The lines around a verdict, for the programs and surroundings that could make them false. */
@Tag("verify")
class AttributionTest {
  @TempDir Path directory;

  /** A tilde stands for a line break. */
  private Path write(String name, String text) throws Exception {
    if (name.matches(".*\\.(py|c|cpp)")) {
      LanguagesTest.assumeLanguage(name.replaceFirst(".*\\.", ""));
    }
    return Files.write(directory.resolve(name), text.replace('~', '\n').getBytes(UTF_8));
  }

  private CommandRun check(String name, String source) throws Exception {
    return new CommandRun(16928, write(name, source), "--input", "two-rolls");
  }

  /** Returns the output of the checker as a process, with one more variable in its environment. */
  private String runWithVariable(String name, String value, Object... args) throws Exception {
    ProcessBuilder checker =
        CommandRun.createProcessBuilder(directory, args).redirectErrorStream(true);
    checker.environment().put(name, value);
    return CapturedRun.ofProcess(checker, "", true, 120).out;
  }

  @Test
  void countsAProgramThatPrintsAtExitAsAnyOther() throws Exception {
    String start =
        "numbers = [*map(int, open(0).read().split())]~"
            + LanguagesTest.PYTHON_BFS
            + "rolls += rolls > 9~";
    String plain = new CommandRun(16928, write("a.py", start + "print(rolls)"), "--random", 0).out;
    Path atExit = write("a.py", start + "import atexit; atexit.register(print, rolls)");
    assertThat(new CommandRun(16928, atExit, "--random", 0).out)
        .isEqualTo(plain)
        .contains("This input tests rule 1 ");
  }

  @Test
  void reportsLocalFileOnlyAsCause() throws Exception {
    String open = "freopen(\"in.txt\", \"r\", stdin);";
    String main = "#include <stdio.h>~int main() { int n = 0;~%s~scanf(\"%%d\", &n); %s }";
    String crash =
        String.format(main, "if (fopen(\"in.txt\", \"r\")) " + open, "*(volatile int *) 8 = 1;");
    assertThat(check("a.c", crash).out).contains("runtime error").doesNotContain("local-file");
    assertThat(check("a.c", String.format(main, open, "printf(\"%d\", n);")).out)
        .contains("(local-file)");
  }

  @Test
  void reportsMissingScriptAsJudgeError() throws Exception {
    LanguagesTest.assumeLanguage("py");
    CommandRun check = new CommandRun(16928, "--run", LanguagesTest.PYTHON + " typo.py");
    assertThat(check.err).contains("can't open file", "typo.py").hasLineCount(1);
    assertThat(check.status).isEqualTo(2);
    String reader = LanguagesTest.PYTHON + " \"" + write("a.py", "open('in.txt')") + "\"";
    assertThat(new CommandRun(16928, "--run", reader, "--input", "two-rolls").out)
        .contains("(local-file)");
  }

  @Test
  void reportsInternalErrorAsJudgeError() throws Exception {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    String[] args = {"16928", CommandRun.writeProgram(directory, "?").toString()};
    assertThat(
            JudgeCommand.run(
                args, null, null, new PrintStream(err), false, new HashMap<>(), Testdata.CLOCK))
        .isEqualTo(2);
    assertThat(err.toString()).startsWith("error: the checker itself failed").hasLineCount(1);
  }

  @ParameterizedTest
  @EnabledOnOs(value = OS.LINUX, disabledReason = "only Linux is known to tell a peak")
  @CsvSource(
      delimiter = '|',
      value = {
        "a.c | #include <stdio.h>~volatile char a[258 << 20]; int main() { for (int i = 0; i < sizeof a; i += 4096) a[i] = 1; puts(\"0\"); }",
        "a.py | a = b'x' * (641 << 20)~del a~print(0)"
      })
  void judgesMemoryByThePeakHoweverShort(String name, String source) throws Exception {
    assertThat(new CommandRun(11559, write(name, source), "--input", "empty-board").out)
        .startsWith(name + ": memory limit")
        .doesNotContain(ProcessResult.PEAK_PREFIX);
  }

  @ParameterizedTest
  @CsvSource({"Title~~1 1~~2 99~~40 50, 7", "'1, 1, 2, 99,~40, 50', 2", "1 1 9 2 50 40~~, 1"})
  void citesTheLineOfTheUsersOwnFile(String input, int line) throws Exception {
    assertThat(new CommandRun(16928, "pom.xml", "--input", write("in", input)).err)
        .contains(": line " + line + ": a ");
  }

  @ParameterizedTest
  @CsvSource({
    "sol.py.txt, import sys~print(2), code of a .py file, 2",
    "Main.java, def f():~  pass, code of a .py file, 2",
    "sol.py, '#include <stdio.h>~int main() {}', code of a .cpp file, 2",
    "README.md, '# 16928', is not a solution, 2",
    "Main.java, public class Puyo Puyo {}, a digit: Main.java:1: public class Puyo Puyo {}, 1",
    "Main.java, class BOJ-16928 {}, cannot hold a space or a hyphen, 1"
  })
  void detectsWrongFileExtension(String name, String text, String cause, int status)
      throws Exception {
    CommandRun check = check(name, text);
    assertThat((check.out + check.err).replace(name + ": compile error\n", ""))
        .contains(cause)
        .hasLineCount(1);
    assertThat(check.status).isEqualTo(status);
  }

  @ParameterizedTest
  @CsvSource({
    "Main.java, 'class Main { int x = y', +y, ;}",
    "a.py, x = 1, +1, ''",
    "a.py, '', '\0 ', ''",
    "a.c, 'int main() { return ', y, ;}"
  })
  void truncatesCompileError(String name, String start, String repeated, String end)
      throws Exception {
    String report =
        check(name, start + String.join("", Collections.nCopies(100_000, repeated)) + end).out;
    assertThat(report).containsPattern("^" + name + ": compile error\n.*\\w").hasSizeLessThan(2500);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it uses sh")
  void serializesCommandRuns() throws Exception {
    String command = "cd '" + directory + "' && mkdir lock && sleep 0.02 && rmdir lock && echo -1";
    assertThat(new CommandRun(16928, "--run", command, "--random", 0).out)
        .contains("It prints -1 on every input.");
  }

  @Test
  void limitsWorkerOutputFile() throws Exception {
    Path log = directory.resolve("size");
    String flood =
        "import os~while True: print('x' * 9999); open(r'"
            + log
            + "', 'a').write('%d\\n' % os.fstat(1).st_size)";
    assertThat(check("a.py", flood).out).contains("more than 64 KiB");
    assertThat(Files.readAllLines(log)).allMatch(size -> size.length() < 9, "under 100 MB");
  }

  @Test
  void ignoresUserEnvironment() throws Exception {
    Path unflushed = write("a.py", "import os~print(2)~os._exit(0)");
    assertThat(runWithVariable("PYTHONUNBUFFERED", "1", 16928, unflushed, "--input", "two-rolls"))
        .contains("actual:   (nothing)");
    write("a.in", "1 1~2 99~9 3");
    write("._a.in", "\0");
    assertThat(
            new CommandRun(
                    16928, Repository.resolveSolution("16928"), "--cases", directory, "--random", 0)
                .status)
        .isZero();
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "LC_ALL is Linux's")
  void printsKoreanUnderAsciiLocale() throws Exception {
    assertThat(runWithVariable("LC_ALL", "C", "--help", "--lang", "ko")).startsWith("사용법");
  }

  @Test
  void opensTheOneFileThatAMangledNameMatches() throws Exception {
    assumeTrue(System.getProperty("sun.jnu.encoding").equals("UTF-8") || OS.WINDOWS.isCurrentOs());
    Files.createDirectory(directory.resolve("16928.\u2005a"));
    write("16928.\u2005a/b\u2005c.py", "print(2)");
    String typed = directory + "/16928.?a/b?c.py";
    assertThat(new CommandRun(16928, typed, "--input", "two-rolls").status).isZero();
    write("16928.\u2005a/b\u2006c.py", "print(2)");
    assertThat(new CommandRun(16928, typed).err).contains("no one file matches");
  }

  @Test
  void readsCp949OnStderr() throws Exception {
    assertThat(check("a.py", "import os~os.write(2, '오류'.encode('cp949'))~exit(1)").out)
        .contains("  오류\n");
  }

  /** A g++ on the PATH that runs another compiler. */
  @ParameterizedTest
  @EnabledOnOs(value = OS.LINUX, disabledReason = "it needs sh, and both libraries")
  @CsvSource(
      delimiter = '|',
      value = {
        "/usr/bin/g++ \"$@\" -std=c++11 -pedantic-errors | int a[] = {2}; int main() { auto [b] = a; } | g++ is too old for BOJ's C++17",
        "clang++ -stdlib=libc++ \"$@\" | #include <iostream>~#include <vector>~#include <variant>~using namespace std; int visit[1] = {2}; int main() { cout << visit[0]; } | passed 1 case",
        "clang++ -stdlib=libc++ \"$@\" | #include <bits/stdc++.h>~int main() { std::cout << (DBL_MAX > 0) + 1; } | passed 1 case"
      })
  void reportsCompilerFailureAsJudgeError(String compiler, String source, String report)
      throws Exception {
    if (compiler.startsWith("clang")) LanguagesTest.assumeTool("clang++");
    write("g++", "#!/bin/sh~exec " + compiler).toFile().setExecutable(true);
    String path = directory + ":" + System.getenv("PATH");
    assertThat(runWithVariable("PATH", path, 16928, write("a.cpp", source), "--input", "two-rolls"))
        .contains(report);
  }
}
