package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The faulty line, in a problem that has no lesson. */
@Tag("slow")
class PackageRepairTest extends DoublingProblemFixture {
  private static final String SKIPS_THE_FIRST =
      "ns = input().split()\nfor i in range(1, len(ns)):\n    print(2 * int(ns[i]))\n";

  private static final String ONE_TO_THREE_NUMBERS =
      "for (int i = 0; i <= n % 3; i++) printf(i ? \" %d\" : \"%d\", n % 9973 + i);";

  @Test
  void validatesPatchWithChecker() throws Exception {
    writeNativeStressTest(ONE_TO_THREE_NUMBERS);
    writeFile(
        "checker.py",
        "import sys\nmine, right = (sorted(open(f).read().split()) for f in sys.argv[2:])\nsys.exit(mine != right)");
    writeFile("sample_1.out", "4\n2");
    assertThat(check(SKIPS_THE_FIRST, "--random", 3, "--fix").out)
        .contains("a.py:2 is where to look", "range(0, len(ns))");
  }

  @Test
  void triesNoChangeOnTooFewInputs() throws Exception {
    writeNativeStressTest("printf(\"1 2 %d\", 3 + n % 20);");
    assertThat(check(SKIPS_THE_FIRST, "--random", 3, "--fix").out)
        .contains("21 different small inputs are too few")
        .doesNotContain("where to look");
  }

  @Test
  void leavesNoPatchAmongTheCases() throws Exception {
    writeNativeStressTest(ONE_TO_THREE_NUMBERS);
    Path cases = directory.resolve("testdata/1000");
    assertThat(check(SKIPS_THE_FIRST, "--fix", "--save", cases).out).contains("where to look");
    assertThat(cases.toFile().list()).containsOnly("1000-1.in", "1000-1.out");
  }
}
