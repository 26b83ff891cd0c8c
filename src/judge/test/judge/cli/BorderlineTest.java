package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** A generated input may be harder than any of BOJ's, so a limit convicts only by a margin. */
@Tag("slow")
@Isolated("its programs sleep for a part of the time limit")
class BorderlineTest extends DoublingProblemFixture {
  /** It is right, and does something more when the first number is 3. */
  private static String createSourceActingOn3(String more) {
    return "import sys, time\nns = input().split()\nif ns[0] == '3': "
        + more
        + "\nfor n in ns: print(2 * int(n))";
  }

  private CommandRun checkFourSeeds(String solution) throws IOException {
    return check(solution, "--random", 4);
  }

  @BeforeEach
  void writeLimits() throws IOException {
    writeStressTest(SEED + "print(seed)");
    writeFile("metadata.yaml", "timeLimitMs: 1000\nmemoryLimitMb: 256\nextraTime: false\n");
  }

  @Test
  void reportsBorderlineUpToTwiceTimeLimit() throws IOException {
    CommandRun check = checkFourSeeds(createSourceActingOn3("time.sleep(1.5)"));
    assertThat(check.out)
        .startsWith("a.py: too close to call")
        .contains("(generator.py " + getSeed(3) + "):\n3\n", "the limit is 1 s");
    assertThat(check.status).isEqualTo(2);
    assertThat(checkFourSeeds(createSourceActingOn3("time.sleep(99)")).out)
        .startsWith("a.py: time limit");
  }

  @Test
  void continuesSearchAfterBorderlineRun() throws IOException {
    String wrongOn4 =
        createSourceActingOn3("time.sleep(1.5)").replace("int(n))", "int(n) + (n == '4'))");
    assertThat(checkFourSeeds(wrongOn4).out).startsWith("a.py: wrong answer");
  }

  @Test
  void enforcesLimitOnStoredCase() throws IOException {
    writeFile("three.in", "3");
    writeFile("metadata.yaml", "timeLimitMs: 3000\nextraTime: false\n");
    assertThat(checkFourSeeds(createSourceActingOn3("time.sleep(5.9)")).out)
        .startsWith("a.py: time limit");
  }

  @Test
  void allowsMarginOnlyForTightMemoryLimit() throws IOException {
    String holds =
        "int n = new java.util.Scanner(System.in).nextInt(); byte[] b = new byte[n == 3 ? 300 << 20 : 1]; System.out.println(n == 1 ? \"2 4\" : 2 * n);";
    writeStressTest(SEED + "print(seed + 1)");
    writeFile("metadata.yaml", "memoryLimitMb: 32\n");
    assertThat(check(CommandRun.writeProgram(directory, holds), "--random", 2).out)
        .contains("too close to call", "more than the limit of 256 MB");
    writeFile("metadata.yaml", "memoryLimitMb: 128\n");
    assertThat(check(CommandRun.writeProgram(directory, holds), "--random", 2).out)
        .contains("memory limit of 272 MB");
  }

  @Test
  void selectsBetterOfCPythonAndPyPy() throws Exception {
    LanguagesTest.assumeTool("pypy3");
    assertThat(
            checkFourSeeds(createSourceActingOn3("time.sleep(0 if 'PyPy' in sys.version else 1.5)"))
                .out)
        .startsWith("a.py: passed")
        .contains("choose PyPy3");
    assertThat(
            checkFourSeeds(
                    createSourceActingOn3("time.sleep(0.35 if 'PyPy' in sys.version else 99)"))
                .out)
        .startsWith("a.py: too close to call")
        .contains("Only PyPy3 ends in time", "over a third of the limit of 1 s");
    assertThat(checkFourSeeds(RIGHT).out).doesNotContain("PyPy");
  }

  @Test
  void warnsOfPassThatNeedsBonus() throws IOException {
    writeFile("metadata.yaml", "timeLimitMs: 250\nmemoryLimitMb: 256\n");
    assertThat(checkFourSeeds(createSourceActingOn3("time.sleep(0.4)")).out)
        .contains("passed", "0.25 s, no extra time");
  }

  @Test
  void reportsInfiniteLoop() throws IOException {
    assertThat(checkFourSeeds("n = 0\nwhile n >= 0:\n  n += 1").out)
        .contains("still in this loop", "a.py:2: while");
  }

  @Test
  void skipsInputOnValidatorTimeout() throws IOException {
    writeFile("validator.py", "n = input()\nwhile n == '3': pass");
    assertThat(check(RIGHT, "--random", 4, "--verbose").out)
        .contains("passed 4 cases", "validator.py went over the time limit of 1.5 s");
  }

  @Test
  void reportsWrongAnswerFoundOnlyUnderPyPy() throws Exception {
    LanguagesTest.assumeTool("pypy3");
    // CPython is right on 4 only in its first run, which stands for a search that ends early.
    String marker = "r'" + directory.resolve("pypy-ran") + "'";
    String source =
        "import os, sys\nif 'PyPy' in sys.version: open("
            + marker
            + ", 'w')\n"
            + createSourceActingOn3("time.sleep(0 if 'PyPy' in sys.version else 1.2)")
                .replace("int(n))", "int(n) + (n == '4' and os.path.exists(" + marker + ")))");
    assertThat(checkFourSeeds(source).out).startsWith("a.py: wrong answer");
  }

  @Test
  void reportsUncheckedOutput() throws Exception {
    writeFile("validator.cpp", AtTheLimitsTest.VALIDATOR);
    writeFile("testlib.h", AtTheLimitsTest.TESTLIB);
    writeFile("generator.py", SEED + "print(1)\nprint(seed)");
    writeFile("sample_1.in", "1\n1");
    writeFile("sample_1.out", "0");
    writeFile("correct.py", "n = int(input())\nwhile n == 8000: pass\nprint(0)");
    String slowOnce =
        "#include <stdio.h>\n#include <time.h>\nint main() { int n, a, sum = 0; scanf(\"%d\", &n);"
            + " while (scanf(\"%d\", &a) > 0) sum += a; while (sum == 8000 && clock() < 1.2 * CLOCKS_PER_SEC); puts(\"0\"); }";
    assertThat(check(writeSolution("a.c", slowOnce), "--random", 1).out)
        .contains("too close to call", "was not checked", "note:")
        .doesNotContain("is right");
  }
}
