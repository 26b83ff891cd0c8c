package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Where a directory's own programs are at fault, nobody has failed. */
@Tag("verify")
class FailureVerificationTest extends DoublingProblemFixture {
  @Test
  void auditsReferenceAgainstStoredAnswers() throws IOException {
    writeStressTest(GENERATOR);
    writeFile("correct.py", "print(2); print(5)");
    assertJudgeError(check(RIGHT), "correct.py fails the stored case sample_1.in", "sample_1.out");
  }

  @Test
  void skipsInputWhereReferencesDisagree() throws IOException {
    writeFile("big.in", "7");
    writeFile("correct_a.py", WRONG_FROM_7);
    writeFile("correct_b.py", RIGHT);
    assertThat(check(RIGHT, "--verbose").out)
        .contains("passed 1 case,", "opinions on \"big.in\" differ");
    assertJudgeError(check(RIGHT + " if n != '7' else print(0)"), "correct_a.py", "correct_b.py");
    writeFile("correct_a.py", RIGHT);
    assertThat(check(WRONG_FROM_7, "--verbose").out)
        .contains("came from correct_a.py", "confirmed by correct_b.py");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "it needs the sanitizers")
  void sanitizesSingleCReference() throws Exception {
    LanguagesTest.assumeLanguage("c");
    writeFile("big.in", "2000000000");
    writeFile(
        "correct.c",
        "#include <stdio.h>\nint main() { int n; while (scanf(\"%d\", &n) > 0) printf(\"%d\\n\", 2 * n); }");
    assertJudgeError(check(RIGHT), "correct.c", "run-time checks", "signed integer overflow");
  }

  @Test
  void followsCheckerProtocol() throws IOException {
    writeFile(
        "checker.py",
        "import sys\nif open(sys.argv[2]).read() != '4\\n2': print('not backwards'); sys.exit(1)");
    assertThat(check("print('4 '); print(2)").status).isZero();
    assertThat(check("print(4)").out).contains("refuses this output.\n  not backwards");
  }

  @Test
  void excludesIdleNodeMemory() throws Exception {
    LanguagesTest.assumeLanguage("js");
    writeFile("metadata.yaml", "memoryLimitMb: 8\n");
    assertThat(check(writeSolution("a.js", "console.log('2\\n4')")).status).isZero();
    assertThat(check(writeSolution("a.js", "console.log(Buffer.alloc(3e7, 1)[0])")).out)
        .contains("the memory limit of 16 MB");
  }

  @Test
  void disablesExtraTime() throws IOException {
    writeFile("metadata.yaml", "timeLimitMs: 250\nextraTime: false\n");
    assertThat(check("while True: pass").out).contains("the time limit of 0.25 s");
  }

  @Test
  void reportsOversizedAnswerAsJudgeError() throws IOException {
    writeFile("huge.in", "0");
    writeFile(
        "correct.py", "ns = input().split()\nprint('1' * 70000000 if ns == ['0'] else '2 4')");
    assertJudgeError(check(RIGHT), "huge.in", "64 MiB");
  }

  @Test
  void allowsLongPythonIntegers() throws IOException {
    writeFile("sample_1.in", "1" + "0".repeat(5000));
    writeFile("sample_1.out", "2" + "0".repeat(5000));
    assertThat(check(RIGHT).status).isZero();
  }

  @Test
  void skipsInputWithUnexpectedEmptyLine() throws IOException {
    String all = "for n in open(0).read().split(): print(2 * int(n))";
    writeFile("correct.py", all);
    writeFile("generator.py", SEED + "print('\\n9' if seed == 2 else seed)");
    writeFile("validator.py", "pass");
    assertThat(check(RIGHT, "--random", 3, "--verbose").out).contains("passed", "an empty line");
    writeFile(
        "validator.py", "lines = open(0).readlines()\nassert len(lines) < 2 or lines[0] == '\\n'");
    assertThat(check(RIGHT, "--random", 3).status).isEqualTo(1);
    writeFile("validator.py", "pass");
    writeFile("sample_2.in", "3\n\n4");
    String firstLineOrAll = all.replace("open(0).read()", "(input() or '0').replace('3', '3 4')");
    assertThat(check(firstLineOrAll, "--random", 2).out)
        .contains("generator.py " + getSeed(2) + "):");
  }

  @Test
  void verifiesExpectedOutputAfterCrash() throws IOException {
    writeFile("big.in", "7");
    writeFile("correct_a.py", WRONG_FROM_7);
    writeFile("correct_b.py", RIGHT);
    assertJudgeError(check(RIGHT + " if n != '7' else 1 // 0"), "opinions on \"big.in\" differ");
  }

  @Test
  void attributesCrashToReference() throws IOException {
    writeStressTest(SEED + "print(seed)");
    writeFile("correct.py", RIGHT + " if n != '3' else 1 // 0");
    assertThat(check(RIGHT).out).contains("wholly or in part: correct.py");
  }
}
