package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The input is a count, and then that many numbers from 5 to 99 to add up. */
@Tag("verify")
class ShrinkTest extends DoublingProblemFixture {
  private static final String READ = "n, *a = map(int, open(0).read().split())\n";
  private static final String WRONG_FROM_3 = READ + "print(sum(a[:2]))";

  @BeforeEach
  void writeProblem() throws Exception {
    writeFile("sample_1.in", "1\n5");
    writeFile("sample_1.out", "5");
    writeFile("correct.py", READ + "print(sum(a))");
    writeFile("singlegen.py", "print(50)\nfor value in range(40, 90): print(value)");
  }

  private void writeValidator() throws Exception {
    writeFile(
        "validator.py", READ + "assert n == len(a) > 0 and all(5 <= value <= 99 for value in a)");
  }

  @Test
  void shrinksWithinValidatorsBoundsAndRepeatsTheResult() throws Exception {
    writeValidator();
    CommandRun first = checkWithDefaults(WRONG_FROM_3);
    assertThat(first.out)
        .contains("input (shrunk from singlegen.py)", "expected: 15", "actual:   10");
    assertThat(first.getCounterexample()).isEqualTo("3\n5\n5\n5\n");
    assertThat(checkWithDefaults(WRONG_FROM_3).getCounterexample())
        .isEqualTo(first.getCounterexample());
  }

  @Test
  void keepsTheVerdict() throws Exception {
    writeValidator();
    CommandRun run =
        checkWithDefaults(READ + "print(sum(a) if n == 1 else 0 if n < 4 else 1 // 0)");
    assertThat(run.out).startsWith("a.py: runtime error");
    assertThat(run.getCounterexample()).startsWith("4\n");
  }

  @Test
  void doesNotShrinkWithoutValidator() throws Exception {
    assertThat(checkWithDefaults(WRONG_FROM_3).out).contains("input (singlegen.py):\n50\n");
  }

  @Test
  @Tag("slow")
  void namesHotLineAndDoesNotShrinkTimeLimit() throws Exception {
    writeValidator();
    writeFile("metadata.yaml", "timeLimitMs: 500\nextraTime: false\n");
    writeFile("singlegen.py", "print(5000)\nfor _ in range(5000): print(7)");
    Path java =
        CommandRun.writeProgram(
            directory,
            "var in = new java.util.Scanner(System.in); int n = in.nextInt();\nwhile (n > 1) n |= 2;\nSystem.out.println(in.next());");
    assertThat(check(java).out).contains("time limit", "):\n5000\n", "% of", "Main.java:4");
    assertThat(check(READ + "while n > 1: n |= 2\nprint(a[0])").out).contains("% of", "a.py:2");
  }
}
