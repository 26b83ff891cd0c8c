package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import boj.format.TextFile;
import boj.grading.ExecutionSlot;
import boj.language.Language;
import boj.process.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import judge.Case;
import judge.Testdata;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A correct program passes and an incorrect one fails, however the problem's programs behave. */
@Tag("verify")
class VerdictTest extends DoublingProblemFixture {
  private static final String JAVA_DOUBLES =
      "for (String n : IO.readln().trim().split(\" \")) IO.println(2 * Integer.parseInt(n));";

  @Test
  void keepsJavaScriptOutputWrittenBeforeExit() throws Exception {
    LanguagesTest.assumeLanguage("js");
    writeFile("sample_1.out", "7\n".repeat(1_000_000));
    String source = "console.log('7\\n'.repeat(1e6)); process.exit();";
    assertThat(check(writeSolution("a.js", source)).out).startsWith("a.js: passed");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "void main() { " + JAVA_DOUBLES + " }",
        "void main() { Runtime.getRuntime().addShutdownHook(new Thread(() -> { "
            + JAVA_DOUBLES
            + " })); }"
      })
  void runsJavaReferenceSolutionAsNewProcessWould(String source) throws IOException {
    Files.delete(problem.resolve("sample_1.out"));
    writeFile("generator.py", SEED + "print(seed)\nprint(0)");
    writeFile("correct.java", source);
    assertThat(check(RIGHT, "--random", 4).out)
        .startsWith("a.py: passed 5 cases")
        .doesNotContain("correct.java");
  }

  @Test
  void resetsReadlnBetweenWorkerRuns() throws Exception {
    TextFile source =
        new TextFile(
            writeSolution("a.java", "void main() { IO.println(IO.readln()); }").toString());
    try (Workspace workspace = new Workspace()) {
      ExecutionSlot slot =
          new ExecutionSlot(
              Language.build(source, Testdata.LIMITS, workspace.rootDirectory), workspace, 0);
      slot.runInWorker(new Case("first", "1\n2\n", "1"), 60_000);
      assertThat(slot.runInWorker(new Case("second", "3\n4\n", "3"), 60_000).orElseThrow().output)
          .isEqualTo("3");
    }
  }

  @Test
  void recomputesExpectedOutputsAfterWorkerMismatch() throws IOException {
    writeFile("generator.py", SEED + "print(seed)");
    // The attribute survives in a worker, and changes only the answer for the input 3.
    writeFile(
        "correct.py",
        """
        import sys
        reused = hasattr(sys, 'used')
        sys.used = True
        for n in input().split(): print(2 * int(n) + (reused and int(n) > 2))
        """);
    CommandRun check = check(RIGHT, "--random", 8);
    assertThat(check.out)
        .as(check.err)
        .startsWith("a.py: passed 9 cases")
        .doesNotContain("correct.py");
  }

  @Test
  void spreadsSeedsOverFirstDraws() throws IOException {
    writeFile("correct.py", RIGHT);
    writeFile(
        "generator.java",
        """
        class Generator {
          public static void main(String[] args) {
            System.out.println(new java.util.Random(Long.parseLong(args[0])).nextInt(8));
          }
        }
        """);
    assertThat(check(RIGHT.replace("int(n))", "max(int(n), 1))"), "--random", 30).out)
        .startsWith("a.py: wrong answer");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"'data/n.txt'", "os.path.join(os.path.dirname(__file__), 'data', 'n.txt')"})
  void providesDataFileAndDetectsItsEdit(String path) throws IOException {
    Files.createDirectory(problem.resolve("data"));
    writeFile("data/n.txt", "1");
    writeStressTest(SEED + "import os\nprint(seed + int(open(" + path + ").read()))");
    assertThat(check(WRONG_FROM_7, "--random", 3).out).startsWith("a.py: passed 4 cases");
    writeFile("data/n.txt", "7");
    assertThat(check(WRONG_FROM_7, "--random", 3).out).startsWith("a.py: wrong answer");
  }

  @Test
  void providesHeaderInSubdirectory() throws Exception {
    LanguagesTest.assumeLanguage("c");
    Files.createDirectory(problem.resolve("lib"));
    writeFile("lib/bounds.h", "#include \"limit.h\"");
    writeFile("lib/limit.h", "#define N 7");
    writeFile("correct.py", RIGHT);
    writeFile(
        "singlegen.c",
        "#include <stdio.h>\n#include \"lib/bounds.h\"\nint main() { printf(\"%d\", N); }");
    assertThat(check(WRONG_FROM_7).out).startsWith("a.py: wrong answer");
  }

  @Test
  void scalesValidatorTimeoutWithInputSize() throws IOException {
    writeFile("correct.py", "print(len(input()))");
    writeFile("sample_1.out", "4");
    writeFile("singlegen.py", "print('7' * 20_000_000)");
    writeFile("validator.py", "import time\nif len(input()) == 20_000_000: time.sleep(4.2)");
    assertThat(check("print(len(input()) % 1000)").out).startsWith("a.py: wrong answer");
  }

  @Test
  void keepsCounterexamplesAfterLimitEdit() throws IOException {
    writeStressTest(SEED + "print(7 if seed == 15 else seed % 7)");
    checkWithDefaults(WRONG_FROM_7);
    writeFile("metadata.yaml", "timeLimitMs: 4000");
    assertThat(checkWithDefaults(WRONG_FROM_7).out).contains("1 of 1 case run");
  }

  @Test
  void listsEveryJavaFeatureThatBojLacks() throws IOException {
    String source =
        """
        class Main {
          record Answer(String text) {}
          public static void main(String[] args) {
            System.out.print(java.util.List.of("2 4").getFirst());
          }
        }
        """;
    assertThat(check(writeSolution("Main.java", source)).out)
        .contains("passed", "Java 15 (Main.java:2:", "Java 15 (Main.java:4:");
  }

  @ParameterizedTest
  @CsvSource({
    "'new Map([[0, 0]]).values().reduce((a) => a)', reduce",
    "'new Map().getOrInsert(0, 0)', getOrInsert"
  })
  void namesMethodsThatNode16Lacks(String call, String method) throws Exception {
    LanguagesTest.assumeLanguage("js");
    assertThat(check(writeSolution("a.js", "console.log('2 4'); () => " + call)).out)
        .contains("do without " + method);
  }

  @ParameterizedTest
  @CsvSource({"correct.rs, '', Rust", "correct.cpp, '#include <boost/absent.hpp>', libboost"})
  void explainsReferenceSolutionThatCannotBeBuilt(String name, String source, String advice)
      throws Exception {
    LanguagesTest.assumeLanguage("cpp");
    writeFile(name, source);
    writeFile("unanswered.in", "3");
    assertJudgeError(check(RIGHT), name, advice);
    assertJudgeError(
        CommandRun.runWithEnvironment(
            Map.of("XDG_CACHE_HOME", directory.toString()), problem, "--store", directory),
        name,
        advice);
  }

  @Test
  void reportsExceptionWithoutMessage() {
    assertThat(JudgeCommand.describeException(new IOException()).toString())
        .contains("IOException");
  }
}
