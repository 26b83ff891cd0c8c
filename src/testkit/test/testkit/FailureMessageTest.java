package testkit;

import static org.assertj.core.api.Assertions.assertThat;

import boj.format.ResourceLimits;
import boj.format.TestCaseFiles;
import boj.grading.Grader;
import boj.grading.RunResult;
import boj.language.Executable;
import boj.language.JavaExecutable;
import boj.process.ProcessResult;
import boj.process.TerminationReason;
import java.nio.file.Path;
import judge.Case;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A failure shows its cause in a few lines. */
@Tag("verify")
class FailureMessageTest {
  private Submission problem;

  @BeforeEach
  void createProblem(@TempDir Path directory) {
    problem = new Submission(directory);
  }

  @Test
  void reportsFirstDifferingLine() throws Exception {
    problem.withCase("a", "", "1\n".repeat(100));
    assertThat(
            problem.getOnlyFailure(
                "for (int i = 1; i <= 100; i++) System.out.println(i < 77 ? 1 : 2);"))
        .startsWith("a.in: wrong answer on line 77")
        .containsSubsequence("expected:", "  76 | 1", "> 77 | 1", "actual:", "> 77 | 2");
  }

  @Test
  void makesWhiteSpaceVisible() throws Exception {
    problem.withCase("a", "", " *\n**\n*\n");
    assertThat(problem.getOnlyFailure("System.out.print(\" *  \\n**\\n*\");"))
        .contains("only white space differs, first on line 1", "> 1 | \" *\"", "> 1 | \" *  \"");
  }

  @Test
  void truncatesLongLineAroundDifference() throws Exception {
    problem.withCase("a", "7 ".repeat(99_999), "x".repeat(500_000) + "RIGHT" + "x".repeat(999));
    assertThat(problem.getOnlyFailure("System.out.print(\"x\".repeat(500_000) + \"WRONG\");"))
        .contains("xRIGHTx", "xWRONG", problem.cases.resolve("a.in").toString())
        .hasSizeLessThan(1000);
  }

  @Test
  void showsTheLineOfAnExceptionInAnyThread() throws Exception {
    problem.withCase("a", "", "1");
    assertThat(problem.getOnlyFailure("new Thread(() -> {\nSystem.out.print(args[0]); }).start();"))
        .contains("runtime error in a thread", "ArrayIndexOutOfBoundsException", "Main.java:3");
    assertThat(
            problem.getOnlyFailure("System.err.print(\"noise\\n\".repeat(999));\n\nin.nextInt();"))
        .contains("NoSuchElementException\n  at Main.java:4");
  }

  @Test
  void showsTheEndOfStderr() throws Exception {
    problem.withCase("a", "", "1");
    assertThat(
            problem.getOnlyFailure(
                "for (int i = 0; i < 99; i++) System.err.println(\"step \" + i);"))
        .endsWith("  step 97\n  step 98")
        .doesNotContain("step 1\n");
  }

  @Test
  void reportsOutputLimit() throws Exception {
    problem.withCase("a", "", "1");
    assertThat(problem.getOnlyFailure("while (true) System.out.println(\"y\".repeat(99_999));"))
        .startsWith("a.in: prints without end: it was stopped at the limit of 64 MB");
  }

  @Test
  void distinguishesTimeoutFromRunningThread() throws Exception {
    problem.withCase("a", "", "1");
    assertThat(describeTimeoutAfter(""))
        .isEqualTo("a.in: too slow: it was stopped after 9 s, and BOJ's limit is 1.2 s");
    assertThat(describeTimeoutAfter("1\n")).contains("a thread is left running", "1.2 s");
  }

  private String describeTimeoutAfter(String output) throws Exception {
    Executable program =
        JavaExecutable.ofClasses(null, new ResourceLimits(1200, 64, 64), problem.cases);
    RunResult run =
        Grader.grade(
            program,
            new Case("a", "", "1"),
            new ProcessResult(TerminationReason.OUT_OF_TIME, 137, output, "", 9000, 0));
    return FailureMessage.of(TestCaseFiles.of(problem.cases.resolve("a.in")), run, true).headline();
  }

  @Test
  void retriesTimedOutCase() throws Exception {
    problem.withCase("a", "", "1").writeFile("metadata.yaml", "timeLimitMs: 500");
    String main =
        "if (new java.io.File(java.net.URI.create(\""
            + problem.cases.resolve("first-run").toUri()
            + "\")).createNewFile()) Thread.sleep(99_000);"
            + "System.out.print(1);";
    assertThat(problem.collectFailures(main)).isEmpty();
  }

  @Test
  void reportsLongExceptionMessageAndExponent() throws Exception {
    problem.withCase("a", "", "77197387.5");
    assertThat(
            problem.getOnlyFailure(
                "throw new NullPointerException(\"x\".repeat(99) + \" is null\");"))
        .contains("x is null");
    assertThat(problem.getOnlyFailure("System.out.print(77197387.5);"))
        .contains("with an exponent")
        .doesNotContain("tolerance");
  }
}
