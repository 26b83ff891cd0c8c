package testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import boj.format.SolutionTemplate;
import boj.format.Testlib;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The file tests pass what BOJ would pass, and fail what it would fail. */
@Tag("verify")
class TestdataRunnerTest {
  private static final String ECHO = "System.out.println(in.nextLine());";
  private static final String SUM_CHECKER =
      "import java.io.*; import java.util.*; public class AnyName {"
          + " public static void main(String[] files) throws IOException {"
          + " Scanner in = new Scanner(new File(files[0])), out = new Scanner(new File(files[1]));"
          + " if (out.nextInt() + out.nextInt() == in.nextInt()) return;"
          + " System.err.println(\"bad sum\"); System.exit(1); }}";

  private Submission problem;

  @BeforeEach
  void createProblem(@TempDir Path directory) {
    problem = new Submission(directory);
  }

  @Test
  void acceptsStaticStateExitAndBom() throws Exception {
    problem
        .withCase("a", "\uFEFF1\r\n", "\uFEFF1\r\n")
        .withCase("b", "2", "2")
        .writeFile("._b.in", "");
    String main = "System.out.print(in.nextInt() + calls++); System.out.close(); System.exit(0);";
    assertThat(problem.collectFailures(main)).isEmpty();
  }

  @Test
  void keepsTheSpacesAtTheEndOfAnInput() throws Exception {
    problem.withCase("space-last", "a b  \n\n", "7");
    assertThat(problem.collectFailures("System.out.print(System.in.readAllBytes().length);"))
        .isEmpty();
    assertThat(problem.getOnlyFailure("System.out.print(in.nextLine().trim().length() + 2);"))
        .startsWith("space-last.in: wrong answer");
  }

  @Test
  void acceptsSpacesForLineBreaks() throws Exception {
    assertThat(problem.withCase("a", "1 2 3 ", "1\n2\n3\n").collectFailures(ECHO)).isEmpty();
  }

  @Test
  void suggestsAndAppliesTolerance() throws Exception {
    problem.withCase("a", "0.3333333333", "0.333333333333333");
    assertThat(problem.getOnlyFailure(ECHO)).contains("\"tolerance: 1e-9\"", "metadata.yaml");
    assertThat(problem.writeFile("metadata.yaml", "tolerance: 1e-9\n").collectFailures(ECHO))
        .isEmpty();
  }

  @Test
  void delegatesToChecker() throws Exception {
    problem.withCase("a", "5", "1 4").writeFile("checker.java", SUM_CHECKER);
    assertThat(problem.collectFailures("System.out.print(\"2 3\");")).isEmpty();
    assertThat(problem.getOnlyFailure("System.out.print(\"2 2\");"))
        .startsWith("a.in: wrong answer, says the checker\n  bad sum");
    assertThat(problem.getOnlyFailure("System.out.print(\"x\");"))
        .startsWith("a.in: not judged")
        .contains("checker.java exited", "InputMismatchException");
  }

  @Test
  void withholdsVerdictWithoutUsableChecker() throws Exception {
    problem
        .withCase("a", "2 3", "1 4")
        .withCase("b", "1 4", "1 4")
        .writeFile("metadata.yaml", "isSpecialJudge: true");
    assertThat(problem.getOnlyFailure(ECHO))
        .contains("not judged", "no checker")
        .doesNotContain("wrong");
    problem.writeFile("checker.rs", "");
    assertThat(problem.getOnlyFailure(ECHO))
        .contains("not judged", "checker.rs")
        .doesNotContain("wrong");
  }

  @Test
  void requiresCheckerToRejectInvalidOutput() throws Exception {
    String checker = "class Checker { public static void main(String[] files) { %s } }";
    problem.withCase("a", "2 3", "1 4").writeFile("checker.java", String.format(checker, ""));
    assertThat(problem.getOnlyFailure(ECHO)).contains("not judged", "refuses nothing");
    problem.writeFile("checker.java", String.format(checker, "assert false : \"bad sum\";"));
    assertThat(problem.getOnlyFailure(ECHO)).contains("wrong answer", "bad sum");
  }

  @Test
  void buildsACppCheckerOnce() throws Exception {
    problem
        .withCase("a", "5", "1 4")
        .writeFile("testlib.h", "#include <fstream>\n#include <iostream>");
    problem.writeFile(
        "checker.cpp",
        "#include \"testlib.h\"\nint main(int, char** files) { std::ifstream out(files[2]); int a = 0, b = 0; out >> a >> b; std::cout << \"sum \" << a + b; return a + b != 5 || !out.eof(); }");
    List<String> failures = problem.collectFailures("System.out.println(\"2 3\");");
    assumeTrue(
        Boolean.getBoolean("tools.required") || !failures.toString().contains("g++ was not found"));
    assertThat(failures).isEmpty();
    Path built;
    try (Stream<Path> files = Files.walk(problem.cases.getParent())) {
      built = files.filter(file -> file.endsWith("Main.exe")).findAny().orElseThrow();
    }
    Files.setLastModifiedTime(built, FileTime.fromMillis(0));
    assertThat(problem.getOnlyFailure("System.out.print(\"2 2\");"))
        .contains("says the checker\n  sum 4");
    assertThat(Files.getLastModifiedTime(built).toMillis()).isZero();
  }

  @Test
  void acceptsAnsAndUpperCaseExtensions() throws Exception {
    problem
        .writeFile("a.IN", "1")
        .writeFile("a.Ans", "2")
        .writeFile("testcase_3", "for the checker alone");
    assertThat(problem.getOnlyFailure(ECHO)).startsWith("a.in: wrong answer");
  }

  @Test
  void printsKoreanAndDecimalPointsAsOnBoj() throws Exception {
    problem.withCase("a", "뿌요", "뿌요 2 0.5 en_US UTF-8");
    String main =
        "String word = in.next(); System.out.printf(\"%s %d %.1f %s %s\", word, word.length(), 0.5,"
            + " Locale.getDefault(), System.getProperty(\"stdout.encoding\"));";
    assertThat(problem.collectFailures(main)).isEmpty();
  }

  @Test
  void rejectsSecondSourceFile() throws Exception {
    problem.withCase("a", "", "1").writeSource("Maths.java", "class Maths { static int one = 1; }");
    assertThatThrownBy(() -> problem.collectFailures("System.out.print(Maths.one);"))
        .hasMessageContainingAll("Main.java does not compile alone", "Main.java:2");
  }

  @Test
  void limitsHeapToMemoryLimit() throws Exception {
    problem.withCase("a", "20", "20").withCase("b", "80", "80");
    problem.writeFile(
        "metadata.yaml", "title: any\nmemoryLimitMb: 16\njavaMemoryLimitMb: 48 # as stated\n");
    assertThat(
            problem.getOnlyFailure("System.out.print(new byte[in.nextInt() << 20].length >> 20);"))
        .startsWith("b.in: out of memory: BOJ's limit is 48 MB");
  }

  @Test
  void reportsFileAndKeyOfInvalidValue() throws Exception {
    problem.withCase("a", "1", "1").writeFile("metadata.yaml", "timeLimitMs: 1 s\n");
    assertThatThrownBy(() -> problem.collectFailures(ECHO))
        .hasMessageContaining("metadata.yaml: timeLimitMs needs a value such as 1000");
  }

  @Test
  void reportsEachFailingCaseAndSampleDetails() throws Exception {
    problem.withCase("a", "1", "1").withCase("b", "2", "0").withCase("sample-1", "333", "0");
    problem.writeFile("c.in", "4").writeFile("d.out", "5");
    assertThat(problem.collectFailures(ECHO))
        .containsExactly(
            "sample-1.in: wrong answer on line 1\ninput:\n333\nexpected: 0\nactual:   333",
            "b.in: wrong answer on line 1",
            "c.in: c.out is missing: a case is an .in and an .out",
            "d.in: d.in is missing: a case is an .in and an .out");
  }

  @Test
  void failsWithNoCase() {
    assertThatThrownBy(() -> problem.collectFailures(ECHO))
        .hasMessage("testdata/1000 has no case: add sample-1.in and sample-1.out");
  }

  @Test
  void enforcesMemoryLimitWithoutHeadroom() throws Exception {
    problem.withCase("a", "", "1").writeFile("metadata.yaml", "memoryLimitMb: 128\n");
    String holds = "System.out.print(new byte[%d][1 << 12].length > 0 ? 1 : 0);";
    assertThat(problem.collectFailures(String.format(holds, 256 * 240))).isEmpty();
    assertThat(problem.getOnlyFailure(String.format(holds, 256 * 290))).contains("out of memory");
  }

  @Test
  void findsSharedTestlib() throws Exception {
    Path shared = Files.createDirectories(problem.cases.resolveSibling(Testlib.DIRECTORY));
    Files.writeString(shared.resolve(Testlib.HEADER), "const int WRONG = 1;");
    problem
        .withCase("a", "5", "1")
        .writeFile("checker.cpp", "#include \"testlib.h\"\nint main() { return WRONG; }");
    String failure = problem.getOnlyFailure(ECHO);
    assumeTrue(Boolean.getBoolean("tools.required") || !failure.contains("g++ was not found"));
    assertThat(failure).contains("wrong answer, says the checker");
  }

  @Test
  void skipsTemplateAndJudgesSolutionBesideIt(@TempDir Path root) throws Exception {
    Submission submission =
        new Submission(root).withCase("a", "", "3").writeSource("Main.java", SolutionTemplate.MAIN);
    assertThat(submission.runTests()).singleElement().asString().contains("template");
    assertThat(submission.writeSource("main.py", "print(3)").runTests()).isEmpty();
    assertThat(submission.writeSource("main.py", "print(4)").runTests())
        .singleElement()
        .asString()
        .contains("actual:   4");
  }
}
