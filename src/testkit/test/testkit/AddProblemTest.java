package testkit;

import static org.assertj.core.api.Assertions.assertThat;

import boj.format.ProblemMetadata;
import boj.format.ResourceLimits;
import boj.format.SolutionFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command runs as the README gives it, in a small copy of the repository. */
@Tag("verify")
class AddProblemTest {
  private static final String POM = "<modules>\r\n  </modules>\r\n";

  @TempDir Path root;

  @BeforeEach
  void createRepository() throws IOException {
    writeFile("pom.xml", POM);
    writeFile("src/testkit/pom.xml", "");
    writeFile("public/sample_1.in", "1 2\n");
    writeFile("public/sample_1.out", "3\n");
  }

  private void writeFile(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.writeString(root.resolve(name), text);
  }

  private CapturedRun runAddProblem(String... arguments) throws IOException, InterruptedException {
    String program = Repository.getRoot().resolve("src/testkit/AddProblem.java").toString();
    ProcessBuilder java = BojCommands.createJavaCommand(root, "-XX:TieredStopAtLevel=1", program);
    Collections.addAll(java.command(), arguments);
    java.environment().put("TESTCASE_AC", Files.exists(root.resolve("clone")) ? "clone" : "");
    return CapturedRun.ofProcess(java, "", true, 99);
  }

  @Test
  void copiesTheLimitsAndTheAnsweredCasesAndKeepsASolution() throws Exception {
    writeFile("public/additional_1.in", "4 5\n");
    writeFile("public/metadata.yaml", "title: A+B\ntimeLimitMs: 2000\nauthors: {}\n");
    writeFile("src/boj1000/main/Main.java", "mine");
    assertThat(runAddProblem("1000", "public").out)
        .contains(
            "Cases copied: 1.",
            "has no reference solution",
            "mvn test -pl src/boj1000",
            "judge.jar 1000")
        .contains("The checker will not look in public");
    assertThat(root.resolve("pom.xml"))
        .content()
        .contains("\r\n    <module>src/boj1000</module>\r\n");
    assertThat(root.resolve("src/boj1000/pom.xml")).content().contains(">boj1000<");
    assertThat(root.resolve("src/boj1000/main/Main.java")).hasContent("mine");
    assertThat(root.resolve("testdata/1000/metadata.yaml"))
        .hasContent("title: A+B\ntimeLimitMs: 2000");
    assertThat(root.resolve("testdata/1000").toFile().list())
        .containsOnly("metadata.yaml", "sample-1.in", "sample-1.out");
  }

  @Test
  void resumesInterruptedAddFromCheckout() throws Exception {
    writeFile("clone/third_party/testlib/testlib.h", "// The library.");
    writeFile("clone/third_party/testlib/LICENSE", "MIT");
    writeFile("clone/testcase/boj/1000/checker.cpp", "#include \"testlib.h\"");
    writeFile("clone/testcase/boj/1000/correct.cpp", "");
    writeFile("clone/testcase/boj/1000/metadata.yaml", "timeLimitMs: 2000");
    writeFile("clone/testcase/boj/1000/a.in", "1");
    writeFile("clone/testcase/boj/1000/a.ans", "2");
    writeFile("testdata/1000/a.in", "1");
    writeFile("testdata/1000/.add-problem.part", "");
    writeFile("testdata/1000/metadata.yaml", "timeLimitMs: 500");
    assertThat(runAddProblem("1000").out)
        .contains("Kept your own testdata/1000/metadata.yaml", "Maven could not build the checker")
        .doesNotContain("will not look");
    assertThat(root.resolve("testdata/1000/metadata.yaml")).hasContent("timeLimitMs: 500");
    assertThat(root.resolve("testdata/1000").toFile().list())
        .containsOnly("metadata.yaml", "a.in", "a.out", "checker.cpp");
    assertThat(root.resolve("testdata/third_party/testlib").toFile().list())
        .containsOnly("testlib.h", "LICENSE");
    assertThat(runAddProblem("1001", "clone/testcase/boj/1000").err)
        .contains("belongs to problem 1000");
  }

  @Test
  void waitsForAnotherAddAndKeepsItsModule() throws Exception {
    FutureTask<CapturedRun> add = new FutureTask<>(() -> runAddProblem("1000"));
    try (FileChannel other =
        FileChannel.open(root.resolve("src/testkit/pom.xml"), StandardOpenOption.WRITE)) {
      other.lock();
      new Thread(add).start();
      // These start later and need no lock, so by their end the first is waiting.
      assertThat(runAddProblem("--help").out + runAddProblem("--help").out).contains("usage");
      writeFile("pom.xml", "<modules><module>src/boj2000</module></modules>");
    }
    assertThat(add.get().out).contains("git clone");
    assertThat(root.resolve("pom.xml")).content().contains("src/boj1000", "src/boj2000");
  }

  @Test
  void rollsBackOnFailure() throws Exception {
    writeFile("src/boj1000/main", "a file where the directory must go");
    CapturedRun run = runAddProblem("1000", "public");
    assertThat(run.status).isEqualTo(1);
    assertThat(run.err).startsWith("error: ").hasLineCount(1);
    assertThat(root.resolve("testdata")).doesNotExist();
    assertThat(root.resolve("src/boj1000/pom.xml")).doesNotExist();
    assertThat(root.resolve("pom.xml")).content().isEqualTo(POM);
  }

  @Test
  void selectsFilesByRole() throws Exception {
    writeFile("public/sample_1.ans", "not this one");
    writeFile("public/checker.cpp", "");
    writeFile("public/checker.java", "");
    for (int i = 1; i <= 2; i++) {
      writeFile("public/task.in." + i, "in " + i);
      writeFile("public/task.out." + i, "out " + i);
    }
    assertThat(runAddProblem("1000", "public").out).contains("Cases copied: 3.");
    assertThat(root.resolve("testdata/1000/task.2.out")).hasContent("out 2");
    assertThat(root.resolve("testdata/1000/sample-1.out")).hasContent("3");
    assertThat(root.resolve("testdata/1000").toFile().list())
        .contains("checker.java")
        .doesNotContain("checker.cpp");
  }

  @Test
  void insertsIndexRowAndPreservesEdits() throws Exception {
    String before = "# 내 문제\r\n| [999](x) | mine | ✓ |\r\n";
    String after = "| [11559](x) | Puyo | |\r\n\r\nNotes.";
    writeFile("src/README.md", before + after);
    writeFile("public/metadata.yaml", "title: \"A|B <i>\"\n");
    runAddProblem("1000", "public");
    assertThat(Files.readString(root.resolve("src/README.md")))
        .startsWith(before + "| [1000](https://www.acmicpc.net/problem/1000) | A\\|B \\<i\\> |")
        .contains("(boj1000/main) |\r\n" + after);
  }

  @Test
  void preservesExistingCaseName() throws Exception {
    writeFile("testdata/1000/sample_1.in", "1 2\n");
    writeFile("testdata/1000/sample_1.out", "3\n");
    runAddProblem("1000", "public");
    assertThat(root.resolve("testdata/1000").toFile().list()).hasSize(2);
  }

  @Test
  void rejectsBuiltinProblem() throws Exception {
    assertThat(runAddProblem("16928", "--lang", "ko").err).contains("16928번 문제는 이미 있습니다");
    assertThat(root.resolve("testdata")).doesNotExist();
  }

  @Test
  void copiesQuotedAndIndentedLimits() throws Exception {
    writeFile("public/metadata.yaml", "\"timeLimitMs\": 2000\n  memoryLimitMb: 64\n");
    runAddProblem("1000", "public");
    ResourceLimits limits =
        ProblemMetadata.of(List.of(root.resolve("testdata/1000"))).getLimits(0, 0);
    assertThat(List.of(limits.millis, limits.memoryMb)).containsExactly(2000, 64);
  }

  @Test
  void insertsRowIntoIndexTableOnly() throws Exception {
    String other = "| Review | When |\n|---|---|\n| [1000](x) | May |\n| [2000](x) | June |\n\n";
    String header = "| BOJ | Title | Solution |\n|---|---|---|\n";
    writeFile("src/README.md", other + header + "| [11559](x) | Puyo | |\n");
    runAddProblem("1000");
    assertThat(root.resolve("src/README.md"))
        .content()
        .startsWith(other + header + "| [1000](https:");
  }

  @ParameterizedTest
  @CsvSource({"1001, interactive", "1002, Rust", "1003, git -C clone pull"})
  void explainsWhyNoCaseIsGenerated(String number, String explanation) throws Exception {
    writeFile("clone/testcase/boj/unsupported.yaml", "interactive:\n  - 1001\n");
    writeFile("clone/testcase/boj/1002/correct.rs", "");
    assertThat(runAddProblem(number).out).contains(explanation);
  }

  @Test
  void needsNoTemporaryDirectory() throws Exception {
    String program = Repository.getRoot().resolve("src/testkit/AddProblem.java").toString();
    ProcessBuilder java =
        BojCommands.createJavaCommand(root, "-Djava.io.tmpdir=absent", program, "--help");
    assertThat(CapturedRun.ofProcess(java, "", true, 99).out).startsWith("usage");
  }

  @Test
  void startsFromUsersTemplateAndSaysThatSampleIsMissing() throws Exception {
    writeFile("mine.py", "import sys\n");
    assertThat(runAddProblem("1000", "--template", "mine.py").out)
        .contains("no sample", "--add-case", "src/boj1000/main/main.py");
    Path solution = root.resolve("src/boj1000/main/main.py");
    assertThat(SolutionFiles.find(root.resolve("src/boj1000")).templates())
        .containsExactly(solution);
    Files.writeString(solution, "import sys\nprint(3)\n");
    assertThat(SolutionFiles.find(root.resolve("src/boj1000")).solutions())
        .containsExactly(solution);
  }
}
