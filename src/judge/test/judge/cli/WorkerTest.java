package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import judge.Testdata;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A warm process must never change a verdict. */
@Tag("verify")
class WorkerTest {
  /** Solves 16928 into the variable "answer". */
  static final String SOLVE =
      "java.util.Scanner in = new java.util.Scanner(System.in); int[] to = new int[107];"
          + " for (int k = in.nextInt() + in.nextInt(); k > 0; k--) to[in.nextInt()] = in.nextInt();"
          + " java.util.BitSet now = new java.util.BitSet(); now.set(1); int answer = 0;"
          + " for (; !now.get(100); answer++) { java.util.BitSet next = new java.util.BitSet();"
          + " for (int c = 1; c < 100; c++) for (int d = c + 1; now.get(c) && d <= c + 6; d++)"
          + " next.set(to[d] > 0 ? to[d] : d); now = next; }";

  @TempDir Path directory;

  private CommandRun check(String body, int generated) throws IOException {
    return new CommandRun(16928, CommandRun.writeProgram(directory, body), "--random", generated);
  }

  private static String assertPassed(int generated) throws IOException {
    return "Main.java: passed " + (Testdata.readCases("16928").size() + generated) + " cases\n";
  }

  /** Each of these leaves one byte in a log for each process that it runs in. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "System.out.println(answer); System.out.close();",
        "System.out.println(answer); System.exit(0); System.out.println(0);",
        "try { System.out.println(answer); System.exit(0); } catch (Throwable t) { System.out.println(0); }",
        "System.out.println(answer + calls++); } static int calls; static {",
        "int a = answer; new Thread(() -> System.out.println(a)).start();",
        "java.nio.file.Path f = java.nio.file.Path.of(\"scratch\"); java.nio.file.Files.write(java.nio.file.Files.createFile(f), new byte[answer]); System.out.println(f.toFile().length());"
      })
  void runsCommonIdiomsInWorker(String habit) throws IOException {
    Path log = directory.resolve("processes");
    String count =
        "if (System.setProperty(\"logged\", \"\") == null) new java.io.FileOutputStream(\""
            + log.toString().replace('\\', '/')
            + "\", true).write(1);";
    assertThat(check(count + SOLVE + habit, 100).out).isEqualTo(assertPassed(100));
    assertThat(Files.size(log)).as("processes started").isBetween(2L, 20L);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "new java.io.FileOutputStream(java.io.FileDescriptor.out).write((answer + \"    \").getBytes());",
        // Right only on the first input that a process gets.
        "System.out.println(System.setProperty(\"ran\", \"\") == null ? answer : 0);"
      })
  @Tag("slow")
  void fallsBackToNewProcess(String habit) throws IOException {
    assertThat(check(SOLVE + habit, 2).out).isEqualTo(assertPassed(2));
  }

  @Test
  @Tag("slow")
  void failsAProgramThatIsRightOnlyInTheWorker() throws IOException {
    Path log = directory.resolve("answers");
    String body =
        "int answer = new Throwable().getStackTrace().length > 1 ? 2 : 0;"
            + "new java.io.FileOutputStream(\""
            + log.toString().replace('\\', '/')
            + "\", true).write('0' + answer);"
            + "System.out.println(answer);";
    assertThat(CommandRun.runOnTinyInput(directory, body).out)
        .contains("wrong answer", "actual:   0\n");
    assertThat(log).content(UTF_8).as("the worker's answer, and then a fresh one").startsWith("20");
  }
}
