package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where a directory's own programs are at fault, nothing has passed. */
@Tag("verify")
class HealthCheckTest extends DoublingProblemFixture {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "print(3) | ignores its seed",
        "open('data.in', 'w').write('3') | prints nothing",
        "print(seed if seed % 4 == 0 else 1 // 0) | 9 inputs were left out",
        "def | does not build"
      })
  void reportsUnusableGenerator(String generator, String cause) throws IOException {
    writeStressTest(SEED + generator);
    assertJudgeError(check(WRONG_FROM_7.replace("6", "99"), "--random", 12), "generator.py", cause);
  }

  /** The file stands for a clock that moves on during the check. */
  @Test
  void rejectsClockSeededGenerator() throws IOException {
    String log = "open(r'" + directory.resolve("calls") + "', 'a')";
    writeStressTest(
        SEED + "log = " + log + "\nprint(3 if seed < 3 and log.tell() < 8 else 4)\nlog.write('x')");
    assertJudgeError(check(RIGHT, "--random", 14), "ignores its seed");
  }

  @Test
  void countsDistinctGeneratedInputs() throws IOException {
    writeStressTest(SEED + "print(min(seed, 3))");
    assertThat(check(RIGHT, "--random", 15).out)
        .startsWith("a.py: passed 4 cases\n")
        .doesNotContainIgnoringCase("left out");
  }

  @Test
  void excludesInvalidInputsFromPass() throws IOException {
    writeStressTest(GENERATOR);
    writeFile("validator.py", "assert input() == '1 2 ', 'too many'");
    assertJudgeError(check(RIGHT, "--random", 4), "validator.py refuses", "too many");
  }

  @Test
  void suggestsNameForMisnamedProgram() throws IOException {
    writeFile("gen.py", GENERATOR);
    writeFile("brute.py", RIGHT);
    assertJudgeError(check(WRONG_FROM_7), "gen.py", "generator.py", "brute.py", "correct.py");
  }

  @Test
  void skipsSameSeedsForEverySubmission() throws IOException {
    writeStressTest(SEED + "assert seed % 3\nprint(7 if seed == 20 else -seed)");
    String table =
        check(
                writeSolution("right.py", RIGHT),
                writeSolution("wrong.py", WRONG_FROM_7),
                "--random",
                20)
            .out;
    assertThat(table)
        .contains(
            "right.py  passed 15 cases  not tested at the limits",
            "wrong.py  wrong answer (failed 1 of 15",
            "6 inputs were left out");
  }

  @Test
  void reportsFlakyWrongAnswer() throws IOException {
    writeStressTest(SEED + "print(seed)");
    String mark = "r'" + directory.resolve("was-wrong") + "'";
    String once =
        "import os\nns = input().split()\nif ns == ['5'] and not os.path.exists("
            + mark
            + "):\n"
            + "  open("
            + mark
            + ", 'w'); ns = [0]\nfor n in ns: print(2 * int(n))";
    assertThat(check(once).out)
        .contains("wrong answer", "input (generator.py " + getSeed(5) + ")", "Its answers vary");
  }

  @Test
  void requiresCheckerToReject() throws IOException {
    writeFile("checker.py", "import sys\nprint(sum(map(int, open(sys.argv[2]))) == 6)");
    assertJudgeError(check("print(4); print(2)"), "checker.py refuses nothing");
  }

  @Test
  void enablesCheckerAssertions() throws IOException {
    writeFile(
        "checker.java",
        "class Checker { public static void main(String[] a) { assert false : \"bad sum\"; } }");
    assertThat(check("print(5)").out).contains("wrong answer", "bad sum");
  }

  @Test
  void detectsOnlyCrashesWithoutReference() throws IOException {
    writeFile("generator.py", GENERATOR);
    assertJudgeError(check(WRONG_FROM_7, "--random", 3), "no answer", "correct.py");
    assertThat(check(RIGHT.replace("int(n)", "[0, 1, 2, 3][int(n)]"), "--random", 3).out)
        .contains(
            "runtime error", "input (generator.py " + getSeed(2) + ")", "expected: (not known");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "it needs the sanitizers")
  void sanitizesLargeInput() throws Exception {
    LanguagesTest.assumeLanguage("c");
    writeFile("correct.py", RIGHT);
    writeFile("singlegen_a.py", "print(*[3] * 2001)");
    writeFile("singlegen_b.py", "print(*[33333] * 1999)");
    String overrun =
        "#include <stdio.h>\nint a[2000]; int main() { int i = 0, n; volatile int unused;\n"
            + "while (scanf(\"%d\", &n) > 0) { unused = ((volatile int *) a)[i++]; printf(\"%d\\n\", 2 * n); } }";
    assertThat(check(writeSolution("a.c", overrun)).out).contains("only by luck", "singlegen_a.py");
  }
}
