package judge.solutions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import judge.Case;
import judge.Problem;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import testkit.Repository;
import testkit.Solution;

/** Each Main.java against the reference solver. Set -Dstress.count or -Dstress.seed for more. */
class StressTest {
  @ParameterizedTest
  @ValueSource(strings = {"11559", "16928"})
  void matchesReferenceSolver(String id, @TempDir Path directory) throws IOException {
    int count = Integer.parseInt(System.getProperty("stress.count", "5000"));
    long seed = Long.parseLong(System.getProperty("stress.seed", "1"));
    assertThat(count).as("stress.count").isPositive();
    String[] javac = {
      "-encoding",
      "UTF-8",
      "-proc:none",
      "-d",
      directory.toString(),
      Repository.resolveSolution(id).toString()
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac)).isZero();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {directory.toUri().toURL()}, null)) {
      Solution main = loadSolution(loader, id);
      main.assumeShippedSolution();
      Problem problem = Problem.withId(id);
      for (int index = 0; index < count; index++) {
        Case c = problem.generate(seed, index);
        assertThat(main.run(c.input)).as("%s%n%s", c.name, c.input).hasToString(c.expected);
      }
    }
  }

  private static Solution loadSolution(ClassLoader loader, String id) {
    return new Solution() {
      @Override
      public String getProblemId() {
        return id;
      }

      @Override
      public Class<?> loadClass(String name) throws ClassNotFoundException {
        return loader.loadClass(name);
      }
    };
  }
}
