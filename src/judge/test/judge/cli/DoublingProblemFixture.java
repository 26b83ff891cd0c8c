package judge.cli;

import static java.util.Arrays.asList;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A problem of the tests' own, number 1000: print the double of each number, one to a line. */
abstract class DoublingProblemFixture {
  static final String RIGHT = "for n in input().split(): print(2 * int(n))";
  static final String WRONG_FROM_7 = "for n in input().split(): print(2 * min(int(n), 6))";

  /** Inverts the checker's permutation of seeds, so that {@code seed} is 1, 2, 3 and so on. */
  static final String SEED =
      "import sys\nseed = pow(int(sys.argv[1]), 799999949, 999999937) - 123456789\n";

  static final String GENERATOR = SEED + "print(*range(1, seed % 20 + 3))";

  @TempDir Path directory;
  Path problem;

  @BeforeEach
  void createProblem() throws Exception {
    LanguagesTest.assumeLanguage("py");
    problem = Files.createDirectory(directory.resolve("1000"));
    writeFile("sample_1.in", "1 2 ");
    writeFile("sample_1.out", "2\r\n4\r\n");
  }

  /** Returns the argument that a generator gets for the input at {@code position}, from 1. */
  static BigInteger getSeed(int position) {
    return BigInteger.valueOf(123_456_789 + position).pow(5).mod(BigInteger.valueOf(999_999_937));
  }

  void writeFile(String name, String text) throws IOException {
    Files.writeString(problem.resolve(name), text);
  }

  void writeStressTest(String generator) throws IOException {
    writeFile("generator.py", generator);
    writeFile("correct.py", RIGHT);
  }

  Path writeSolution(String name, String text) throws IOException {
    return Files.writeString(directory.resolve(name), text);
  }

  /** As a user runs it, with no option. */
  CommandRun checkWithDefaults(String solution) throws IOException {
    return check(solution, "--lang", "en");
  }

  /** Of Python, and with ten seeds unless there are other arguments. */
  CommandRun check(String solution, Object... more) throws IOException {
    return check(writeSolution("a.py", solution), more);
  }

  CommandRun check(Path solution, Object... more) throws IOException {
    List<Object> args = new ArrayList<>(asList(problem, solution));
    Collections.addAll(args, more.length > 0 ? more : new Object[] {"--random", 10});
    return CommandRun.runWithEnvironment(
        Map.of("XDG_CACHE_HOME", directory.toString()), args.toArray());
  }

  static void assertJudgeError(CommandRun check, String... words) {
    assertThat(check.err).as(check.out).contains(words).hasLineCount(1);
    assertThat(check.status).isEqualTo(2);
  }

  /**
   * For a test that needs hundreds of seeds, which takes seconds in Python. {@code n} is the seed.
   */
  void writeNativeStressTest(String statements) throws IOException, InterruptedException {
    LanguagesTest.assumeLanguage("c");
    String main =
        "#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char **argv) { int n; %s }";
    writeFile("generator.c", main.formatted("n = atoi(argv[1]); " + statements));
    writeFile(
        "correct.c", main.formatted("while (scanf(\"%d\", &n) > 0) printf(\"%d\\n\", 2 * n);"));
  }
}
