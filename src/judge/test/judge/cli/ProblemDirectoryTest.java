package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Directories as people make them. */
@Tag("verify")
class ProblemDirectoryTest extends DoublingProblemFixture {
  @Test
  void showsTheShortestFailureAndSavesIt() throws IOException {
    writeStressTest(GENERATOR);
    CommandRun check = check(WRONG_FROM_7, "--random", 10, "--save", problem);
    assertThat(check.out)
        .startsWith(
            "a.py: wrong answer (failed 6 of 11 cases run)\n\ninput (generator.py "
                + getSeed(5)
                + "):\n1 2 3 4 5 6 7\n")
        .contains(
            "> 7 | 14\n", "> 7 | 12\n", "They first differ on line 7.", "came from correct.py");
    assertThat(check.status).isEqualTo(1);
    assertThat(problem.resolve("1000-1.out")).hasContent("2\n4\n6\n8\n10\n12\n14");
    assertThat(problem.toFile().list()).hasSize(6);
    assertThat(check(WRONG_FROM_7, "--input", "1000-1").out).contains("(failed 1 of 1 case run)");
  }

  @Test
  void reportsCoverageOfPass() throws IOException {
    assertThat(check(RIGHT).out)
        .contains("passed 1 case, but only the stored samples were run\n", "For more inputs");
    writeStressTest(GENERATOR);
    writeFile("correct.c.rs", "");
    writeFile("generator_broken.py", "raise KeyError(7)");
    writeFile("singlegen_typo.py", "def");
    CommandRun check = check(RIGHT, "--random", 10, "--verbose");
    assertThat(check.out)
        .contains(
            "passed 6 cases", "came from correct.py", "correct.c.rs: the checker does not run")
        .contains(
            "generator_broken.py exited with status 1: KeyError: 7",
            "singlegen_typo.py: it does not build",
            "Speed and size were not tested")
        .doesNotContain("For more inputs");
    assertThat(check.status).isZero();
  }

  @Test
  void omitsInvalidInputs() throws IOException {
    writeStressTest(GENERATOR);
    writeFile("validator.py", "assert len(input().split()) < 7, 'too many'");
    assertThat(check(WRONG_FROM_7, "--random", 7, "--verbose").out)
        .contains("passed 5 cases", "AssertionError: too many");
    writeFile("validator.py", "import no_such_module");
    assertThat(check(WRONG_FROM_7).status).isEqualTo(2);
  }

  @Test
  void reportsCheckerCrashAsJudgeError() throws IOException {
    String backwards = "for n in input().split()[::-1]: print(2 * int(n))";
    writeFile("metadata.yaml", "isSpecialJudge: true\n");
    assertThat(check(RIGHT).status).isZero();
    assertThat(check(backwards).err).contains("no checker");
    writeFile(
        "checker.py",
        "import sys\nmine, right = (sorted(map(int, open(f))) for f in sys.argv[2:])\n"
            + "if mine != right: sys.exit('other numbers')");
    assertThat(check(backwards).status).isZero();
    assertThat(check("print(2); print(5)").out)
        .contains("checker refuses this output.\n  other numbers");
    CommandRun crash = check("print('x')");
    assertThat(crash.err).contains("could not be judged", "ValueError");
    assertThat(crash.status).isEqualTo(2);
  }

  @Test
  void readsToleranceAndLimitsFromMetadata() throws IOException {
    writeFile("metadata.yaml", "tolerance: 1e-3\nmemoryLimitMb: 16\n");
    assertThat(check("print(2.0001, 4)").status).isZero();
    assertThat(check("big = b'x' * 5 * 10 ** 8\n" + RIGHT).out).startsWith("a.py: memory limit");
    writeFile("metadata.yaml", "timeLimitMs: soon\n");
    assertThat(check(RIGHT).err).contains("metadata.yaml: timeLimitMs needs a value");
  }

  @Test
  void judgesALongOutputWholeAndShowsLittleOfIt() throws IOException {
    writeFile("correct.py", RIGHT);
    writeFile("singlegen.py", "print(*[3] * 99999, 7, *[3] * 99999)");
    assertThat(check(WRONG_FROM_7).out)
        .contains("on line 100000.", "--save writes it whole")
        .hasSizeLessThan(1000);
  }

  @Test
  void buildsTheProblemsCppOnceAndFindsItsHeader() throws Exception {
    LanguagesTest.assumeLanguage("cpp");
    Path library = Files.createDirectories(directory.resolve("third_party/testlib"));
    Files.write(library.resolve("testlib.h"), List.of("#include <stdio.h>"));
    writeFile("generator.cpp", "#include \"testlib.h\"\nint main(int, char** a) { puts(a[1]); }");
    writeFile("correct.py", RIGHT);
    assertThat(check(WRONG_FROM_7).out).containsPattern("input \\(generator.cpp (\\d+)\\):\n\\1\n");
    Path built =
        directory
            .resolve("boj-judge")
            .toFile()
            .listFiles((home, name) -> name.startsWith("CPP"))[0]
            .toPath()
            .resolve("Main.exe");
    Files.setLastModifiedTime(built, FileTime.fromMillis(0));
    assertThat(check(WRONG_FROM_7).status).isEqualTo(1);
    assertThat(Files.getLastModifiedTime(built).toMillis()).isZero();
    byte[] whole = Files.readAllBytes(built);
    Files.write(built, Arrays.copyOf(whole, whole.length / 2));
    assertThat(check(WRONG_FROM_7).out).as("with a cut build").contains("input (generator.cpp ");
  }

  @Test
  void providesSiblingSourceFiles() throws IOException {
    writeStressTest(SEED + "from numbers_up_to import line\nprint(line(seed))");
    writeFile("numbers_up_to.py", "def line(n): return ' '.join(map(str, range(n + 1)))");
    Files.delete(problem.resolve("correct.py"));
    writeFile("Twice.java", "public class Twice { static int of(int n) { return 2 * n; } }");
    writeFile(
        "correct.java",
        "public class Main { public static void main(String[] a) { java.util.Scanner in = new java.util.Scanner(System.in); while (in.hasNext()) System.out.println(Twice.of(in.nextInt())); } }");
    assertThat(check(WRONG_FROM_7, "--random", 10, "--verbose").out)
        .contains("input (generator.py " + getSeed(7) + ")", "came from correct.java")
        .doesNotContainIgnoringCase("left out");
    assertThat(problem.resolve("__pycache__")).doesNotExist();
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "it forks")
  @Timeout(60)
  void doesNotWaitForAProcessThatKeepsTheWorkersPipeOpen() throws IOException {
    String orphan =
        "import os, time\nif not os.fork():\n  os.close(1); os.close(2); time.sleep(999)\n";
    assertThat(check(orphan + "print(2, 4, flush=True)\ntime.sleep(0.1)\nos._exit(0)").out)
        .contains("passed 1 case");
  }

  @Test
  void acceptsAnsAndUpperCaseExtensions() throws IOException {
    writeFile("2.IN", "9");
    writeFile("2.ANS", "18");
    assertThat(check(WRONG_FROM_7, "--verbose").out).contains("input (2.IN)", "came from 2.ANS");
  }

  @Test
  void omitsIrreproducibleSeed() throws IOException {
    writeStressTest("import random\nprint(random.randrange(7, 10 ** 12))");
    assertThat(check(WRONG_FROM_7, "--random", 1).out)
        .contains(
            "input (generator.py):", "does not give this input again for the seed " + getSeed(1));
  }

  @Test
  void runsOnlyShorterInputsAfterAFailure() throws IOException {
    writeStressTest(SEED + "print(*[7] * (3 if seed == 1 else 1 if seed == 3 else seed + 2))");
    assertThat(check(WRONG_FROM_7, "--seed", 1).out)
        .contains("(failed 2 of 3 cases run)", "input (generator.py " + getSeed(3) + "):\n7\n")
        .doesNotContain("stopped");
  }

  @Test
  void reportsOtherLimitAndTruncatedOutput() throws IOException {
    writeFile("metadata.yaml", "memoryLimitMb: 16\n");
    writeStressTest(SEED + "print(seed)");
    String twoBugs =
        "s = input()\nif s == '1': b = b'x' * 5 * 10 ** 8\nprint('9' * 99 if s == '2' else ' '.join(str(2 * int(n)) for n in s.split()))";
    assertThat(check(twoBugs, "--random", 3).out)
        .contains(
            "wrong answer",
            "(cut in the middle)",
            "the memory limit of 64 MB on \"generator.py " + getSeed(1) + "\"");
  }

  @Test
  void excludesJuryProgramsAndMatchesTitle() throws IOException {
    writeStressTest(GENERATOR);
    writeFile("metadata.yaml", "title: \"Twice and Twice\"\n");
    writeSolution("TwiceAndTwice.py", RIGHT);
    writeSolution("OnceTwiceAndTwice.py", "?");
    assertThat(check(directory, "--random", 2).out)
        .contains("Found 1 file", "TwiceAndTwice.py  passed", "correct.py");
  }
}
