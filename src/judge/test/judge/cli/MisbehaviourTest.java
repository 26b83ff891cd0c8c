package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import judge.Testdata;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs that do not simply answer. The right answer to the input is 2. */
@Tag("slow")
class MisbehaviourTest {
  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "System.out.print(new byte[1200 << 20].length); | memory limit | OutOfMemoryError",
        "new Thread(() -> args[0].trim()).start(); | runtime error | ArrayIndexOutOfBounds",
        "try { args[0].trim(); } catch (Exception e) { e.printStackTrace(); } | wrong answer | Index"
      })
  void reportsExceptionAndLine(String body, String verdict, String exception) throws IOException {
    assertThat(CommandRun.runOnTinyInput(directory, body).out)
        .startsWith("Main.java: " + verdict + " (")
        .contains(exception, "\n  at Main.java:3: " + body + "\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "System.out.print(\"2 \\r\\n\\n\"); System.err.print(1);",
        "for (int i = 0; i < 2000; i++) System.err.println(new char[10000]); System.out.print(2);",
        // It holds 60 MB and makes garbage.
        "byte[][] kept = new byte[60][1 << 20]; for (int i = 0; i < 300; i++) kept[i % 60] = new byte[1 << 20]; System.out.print(2);",
        "try { System.out.print((new byte[100 << 20])[0] + 2); } catch (Throwable t) {}",
        "java.util.concurrent.ExecutorService e = java.util.concurrent.Executors.newCachedThreadPool(); e.submit(() -> System.out.print((new byte[100 << 20])[0] + 2)); e.shutdown();",
        "System.out.print(new Object() { int down(int n) { return n == 0 ? 2 : down(n - 1); } }.down(5000000));"
      })
  void passesWhatBojAllows(String body) throws IOException {
    assertThat(CommandRun.runOnTinyInput(directory, body).out)
        .isEqualTo("Main.java: passed 1 case\n");
  }

  @Test
  void appliesJavaMemoryBonus() throws IOException {
    Path file = CommandRun.writeProgram(directory, "System.out.print((new byte[320 << 20])[0]);");
    Path input = Testdata.DIRECTORY.resolve("11559").resolve("empty-board.in");
    assertThat(new CommandRun(11559, file, "--input", input).out)
        .isEqualTo("Main.java: passed 1 case\n");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "elsewhere the time limit may come first")
  void reportsUnboundedQueueAsMemoryLimit() throws IOException {
    String body =
        "java.util.Queue<int[]> q = new java.util.ArrayDeque<>(); for (;;) q.add(new int[99]);";
    Path input = Testdata.DIRECTORY.resolve("11559").resolve("empty-board.in");
    assertThat(
            new CommandRun(11559, CommandRun.writeProgram(directory, body), "--input", input).out)
        .startsWith("Main.java: memory limit (");
  }

  @Test
  void appliesJavaTimeBonus() throws IOException {
    assertThat(CommandRun.runOnTinyInput(directory, "Thread.sleep(2800); System.out.print(2);").out)
        .isEqualTo("Main.java: passed 1 case\n");
  }

  @Test
  void reportsLineOfInfiniteRecursion() throws IOException {
    assertThat(CommandRun.runOnTinyInput(directory, "main(args);").out)
        .contains("StackOverflowError\n  at Main.java:3: main(args);\n");
  }
}
