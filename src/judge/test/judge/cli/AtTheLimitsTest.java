package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import boj.format.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole checks with a validator: a count, and then that many numbers to add up. */
@Tag("verify")
class AtTheLimitsTest extends DoublingProblemFixture {
  /**
   * As much of testlib as the validator needs. It also rejects one input that the stand-in gives.
   */
  static final String TESTLIB =
      "#include <cstdio>\n#include <cstdlib>\n"
          + "struct { int readInt(int low, int high, const char*) { int n;"
          + " if (scanf(\"%d\", &n) < 1 || n < low || n > high || n == 1000) exit(3); return n; }"
          + " void readEoln() {} void readSpace() {}"
          + " void readEof() { int n; if (scanf(\"%d\", &n) > 0) exit(3); } } inf; void registerValidation() {}";

  static final String VALIDATOR =
      "#include \"testlib.h\"\nint main() { registerValidation();\n"
          + "int n = inf.readInt(1, 8000, \"N\"); inf.readEoln();\n"
          + "while (n--) { inf.readInt(1, 1000, \"A_i\"); inf.readEoln(); } inf.readEof(); }";
  private static final String READ = "n, *a = map(int, open(0).read().split())\n";

  @BeforeEach
  void writeValidator() throws Exception {
    LanguagesTest.assumeLanguage("cpp");
    writeFile("testlib.h", TESTLIB);
    writeFile("validator.cpp", VALIDATOR);
    writeFile("correct.py", READ + "print(sum(a))");
    writeFile("sample_1.in", "1\n2");
    writeFile("sample_1.out", "2");
  }

  @Test
  void findsAndShrinksLargeFailure() throws Exception {
    assertThat(check(READ + "print(sum(a) if n < 1500 or max(a) > 1 else 0)").out)
        .contains("input (shrunk from validator.cpp):\n1500\n1\n", "N = 8000, every A_i = 1.");
    assertThat(check(READ + "print(0 if 1000 in a else sum(a))").out)
        .as("wrong only where the real validator refuses")
        .contains("passed", "N = 8000", "slowest: ")
        .doesNotContain("not tested");
    assertThat(check(READ + "print(sum(a) if n == 1 else 0)", "--input", "sample_1").out)
        .contains("passed 1 case\n");

    writeFile("correct.py", READ + "print(sum(a[:99]) // (n < 99))");
    assertThat(check(READ + "print(sum(a))").out)
        .as("with a reference solution that manages no large input")
        .contains("passed", "were not tested at the limits", "ZeroDivisionError");
  }

  @Test
  @Tag("slow")
  void reducesSizeForBruteForceReference() throws Exception {
    writeFile("metadata.yaml", "timeLimitMs: 700\nextraTime: false\n");
    writeFile("correct.py", READ + "while n > 300: pass\nprint(sum(a))");
    assertThat(check(READ + "print(sum(a) * (n < 200))").out).contains("wrong answer", "N = 256");
    assertThat(check(READ + "print(sum(a) // (n < 8000))").out)
        .contains("runtime error", "N = 8000");
  }

  @ParameterizedTest
  @Tag("slow")
  @CsvSource({"en, README.md", "ko, README.ko.md"})
  void keepsManualReportUpToDate(String language, String page) throws Exception {
    writeFile(
        "validator.cpp",
        "#include \"testlib.h\"\nint main() { registerValidation();\n"
            + "int n = inf.readInt(1, 100000, \"N\"); inf.readSpace();\n"
            + "inf.readInt(1, n, \"M\"); inf.readEoln();\n"
            + "while (n--) { inf.readInt(1, 10000, \"length\");\n"
            + "if (n) inf.readSpace(); else inf.readEoln(); } inf.readEof(); }");
    String read = "n, m, *a = map(int, open(0).read().split())\n";
    writeFile("correct.py", read + "print(sum(a) // m)");
    writeFile("correct_too.py", read + "print(sum(a[::-1]) // m)");
    writeFile("sample_1.in", "1 1\n2");
    String report = check(read + "print(min(sum(a) // m, 10**8))", "--lang", language).out;
    // The first line has the file's name and the counts, which differ from directory to directory.
    assertThat(new TextFile(page).text).contains(report.substring(report.indexOf('\n')) + "```");
  }

  @Test
  void capsUnboundedTestCaseCount() throws Exception {
    writeFile("validator.cpp", VALIDATOR.replace("8000, \"N\"", "100000, \"T\""));
    writeFile("singlegen.py", "print(5000)\nfor _ in range(5000): print(1)");
    assertThat(check(READ + "print(sum(a) * (n < 100))").out)
        .contains("passed")
        .doesNotContain("not tested");
  }

  @Test
  void treatsProbedTestCaseCountAsUnbounded() throws Exception {
    writeFile(
        "validator.cpp",
        VALIDATOR
            .replace("8000, \"N\"", "430, \"T\"")
            .replace("int n =", "// T is unbounded; a probe\n// confirmed 430\nint n ="));
    writeFile(
        "generator.py",
        SEED + "print(seed % 5 * 100 + 1)\nfor _ in range(seed % 5 * 100 + 1): print(seed)");
    assertThat(check(READ + "print(sum(a) * (n < 200))").out).startsWith("a.py: passed");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it uses SIGKILL")
  void doesNotCacheKilledRun() throws Exception {
    Path trigger = Files.createFile(directory.resolve("kill"));
    writeFile(
        "validator.cpp",
        "#include <csignal>\n"
            + VALIDATOR.replace(
                "while (n--)",
                "if (n > 99 && fopen(\"" + trigger + "\", \"r\")) raise(SIGKILL); while (n--)"));
    String overflow = READ + "print(sum(a) * (n < 5000))";
    assertThat(check(overflow).out).contains("passed", "not tested at the limits");
    Files.delete(trigger);
    assertThat(check(overflow).out).startsWith("a.py: wrong answer");
  }

  @Test
  @Tag("slow")
  void keepsExpectedOutputsForLaterFilesAfterReferenceTimeout() throws Exception {
    writeFile("metadata.yaml", "timeLimitMs: 1500\nextraTime: false\n");
    Path marker = directory.resolve("second-file");
    writeFile(
        "correct.py",
        READ
            + "import os\nwhile n == 8000 and not os.path.exists(r'"
            + marker
            + "'): pass\nprint(sum(a))");
    Path first = writeSolution("first.py", READ + "print(sum(a))");
    Path second =
        writeSolution(
            "second.py", "open(r'" + marker + "', 'w')\n" + READ + "print(sum(a) * (n < 8000))");
    assertThat(check(first, second).out).contains("second.py  wrong answer");
  }
}
