package testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import boj.format.OutputComparison;
import boj.format.TestCaseFiles;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;

/**
 * This project's own Main.java, run in the tests' JVM. Each interface that extends this one brings
 * a set of tests. They reach it by reflection, so that they compile beside any other Main.
 */
public interface Solution {
  /** Returns the problem's number, which names its directories. */
  String getProblemId();

  default Class<?> loadClass(String name) throws ClassNotFoundException {
    return Class.forName(name);
  }

  /** Calls the algorithm on what Io.read returned. */
  default Object solve(Object board) throws ReflectiveOperationException {
    boolean puyo = getProblemId().equals("11559");
    Method solver =
        puyo
            ? loadClass("Main").getDeclaredMethod("countChains", char[][].class)
            : loadClass("Main").getDeclaredMethod("countFewestRolls", int[].class, int.class);
    solver.setAccessible(true);
    return puyo ? solver.invoke(null, board) : solver.invoke(null, board, 1);
  }

  /** TestdataTest alone speaks for a Main that is someone's own, or that fails a case. */
  @BeforeEach
  default void assumeShippedSolution() throws IOException {
    try {
      for (TestCaseFiles c : TestCaseFiles.listCases(Repository.resolveTestdata(getProblemId()))) {
        OutputComparison comparison =
            new OutputComparison(c.readExpected(), run(c.readInput()).out, null);
        assertThat(comparison.isEqual()).as(c.name).isTrue();
      }
    } catch (AssertionError | IOException e) {
      if (Boolean.getBoolean("tools.required")) throw e; // So that CI notices a renamed Io.
      abort("Io and Main do not answer every case: " + e.getMessage());
    }
  }

  default CapturedRun run(String input, String... args) {
    return run(new ByteArrayInputStream(input.getBytes(UTF_8)), args);
  }

  /** Does what Main.main does, except for System.exit. */
  default CapturedRun run(InputStream in, String... args) {
    return Watchdog.call(() -> {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      ByteArrayOutputStream err = new ByteArrayOutputStream();
      PrintStream stdout = new PrintStream(out, true, UTF_8);
      Class<?> type = loadClass("Io");
      Constructor<?> constructor = type.getDeclaredConstructor();
      Field status = type.getDeclaredField("status");
      Method read =
          type.getDeclaredMethod(
              "read", String[].class, InputStream.class, PrintStream.class, PrintStream.class);
      constructor.setAccessible(true);
      status.setAccessible(true);
      read.setAccessible(true);
      Object io = constructor.newInstance();
      Object board = read.invoke(io, args, in, stdout, new PrintStream(err, true, UTF_8));
      if (board != null) stdout.println(solve(board));
      return new CapturedRun(status.getInt(io), out.toString(UTF_8), err.toString(UTF_8));
    });
  }

  /** Returns the inputs in testdata that get no warning. */
  default List<String> listInputs() throws IOException {
    List<String> inputs = new ArrayList<>();
    for (TestCaseFiles c : TestCaseFiles.listCases(Repository.resolveTestdata(getProblemId()))) {
      if (run(c.readInput()).err.isEmpty()) inputs.add(c.readInput());
    }
    assertThat(inputs).contains(readSample());
    return inputs;
  }

  /** Returns the first official sample. Its answer is 3 in both problems. */
  default String readSample() {
    return Repository.readInput(getProblemId(), "sample-1");
  }
}
