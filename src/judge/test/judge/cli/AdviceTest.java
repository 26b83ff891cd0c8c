package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import boj.i18n.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import judge.Case;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** What a report says must be true of the case in hand, and short. */
@Tag("verify")
class AdviceTest extends DoublingProblemFixture {
  @Test
  void limitsPassReportToFiveLines() throws IOException {
    writeStressTest(GENERATOR);
    writeFile("metadata.yaml", "timeLimitMs: 0\n");
    assertThat(check(RIGHT).out)
        .hasLineCount(5)
        .contains("not tested at the limits", "was assumed")
        .doesNotContain("correct.py");
    assertThat(check(RIGHT, "--random", 10, "--verbose").out).contains("correct.py", "10 of 10");
  }

  @Test
  void omitsUntestedNoteForLongInput() throws IOException {
    writeFile("correct.py", RIGHT);
    writeFile("singlegen.py", "print(*[3] * 99999)");
    assertThat(check(RIGHT).out)
        .contains("No input is known to be at")
        .doesNotContain("not tested");
  }

  @Test
  void reportsExponentAndRespectsTolerance() throws IOException {
    writeFile("sample_1.out", "77197387.5");
    assertThat(check("print('7.71973875E7')").out)
        .contains("has an exponent", "printf")
        .doesNotContain("tolerance");
    writeFile("sample_1.out", "3.4142");
    assertThat(check("print(3.41)").out).contains("tolerance: 1e-9");
    writeFile("metadata.yaml", "tolerance: 1e-6\n");
    assertThat(check("print(3.41)").out)
        .contains("more than the problem allows")
        .doesNotContain("tolerance");
  }

  @Test
  void omitsEnglishCheckerTextInKorean() throws IOException {
    writeFile("checker.py", "raise SystemExit('numbers differ')");
    assertThat(check("print(5)", "--lang", "ko").out).contains("체커").doesNotContain("differ");
  }

  @Test
  void detectsDebugPrintAndLocalFile() throws IOException {
    writeStressTest(GENERATOR);
    assertThat(check("print('start')\n" + RIGHT).out).contains("Likely slip (extra-output)");
    assertThat(check(RIGHT.replace("input()", "open('in.txt').read()")).out)
        .contains("Likely slip (local-file)");
    assertThat(check(RIGHT + "\nif n == '7': print(0)").out).doesNotContain("Likely slip");
  }

  @Test
  void requiresSeveralRunsForDebugPrint() throws IOException {
    writeStressTest(GENERATOR);
    String onlyOnTheSample = RIGHT + "\nif n == '2': print(0)";
    assertThat(checkWithDefaults(onlyOnTheSample).out)
        .contains("wrong answer")
        .doesNotContain("Likely slip");
    // From here on, the check begins with that counterexample.
    assertThat(checkWithDefaults(onlyOnTheSample).out)
        .contains("wrong answer")
        .doesNotContain("Likely slip");
    assertThat(checkWithDefaults("print('start')\n" + RIGHT).out)
        .contains("Likely slip (extra-output)");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "it needs the sanitizers")
  void reportsSanitizerLine() throws Exception {
    LanguagesTest.assumeLanguage("c");
    String overrun = "int a[2];\nint main() { volatile int* volatile p = a;\nreturn p[2] * 0; }";
    assertThat(check(writeSolution("a.c", overrun)).out)
        .contains("a sanitizer stops it at a.c:3", "Fix line 3 first")
        .doesNotContain("What to do");
  }

  @Test
  void searchesForFixOnlyOnRequest() throws IOException {
    assertThat(check("print(5)", CommandRun.WITH_DEFAULTS).out).doesNotContain("No changes");
    assertThat(check("print(5)", "--fix").out).contains("No changes were tried");
  }

  @Test
  void selectsKoreanOnlyOnKoreanTerminal() throws IOException {
    assertThat(Terminal.selectLanguage(true, Locale.KOREA)).isEqualTo("ko");
    assertThat(Terminal.selectLanguage(false, Locale.KOREA)).isEqualTo("en");
    assertThat(Terminal.selectLanguage(true, Locale.GERMANY)).isEqualTo("en");
  }

  @Test
  void exportsDistinctValidCases() throws Exception {
    writeNativeStressTest("printf(\"%d\", n % 9);");
    writeFile("validator.c", "#include <stdio.h>\nint main() { return getchar() == '2'; }");
    Path cases = directory.resolve("cases");
    CommandRun store =
        CommandRun.runWithEnvironment(
            Map.of("XDG_CACHE_HOME", directory.toString()), problem, "--store", cases);
    assertThat(store.out).startsWith("Stored 8 generated cases");
    assertThat(Case.readAll(cases))
        .map(c -> c.input.trim() + ">" + c.expected)
        .doesNotHaveDuplicates()
        .contains("1>2", "3>6")
        .doesNotContain("2>4");
  }
}
