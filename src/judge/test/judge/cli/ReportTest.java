package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import judge.Case;
import judge.Problem;
import judge.Testdata;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The lines of a report, which scripts read. */
@Tag("verify")
class ReportTest {
  private static final String HEAD =
      " (failed 1 of 1 case run)\n\ninput (input.txt):\n1 1\n2 99\n50 40\n\nexpected: 2\n";

  @TempDir Path directory;

  private CommandRun check(String body) throws IOException {
    return CommandRun.runOnTinyInput(directory, body);
  }

  @Test
  @Tag("slow")
  void reportsTimeLimit() throws IOException {
    CommandRun check = check("Thread.sleep(Long.MAX_VALUE);");
    assertThat(check.out)
        .startsWith(
            "Main.java: time limit"
                + HEAD
                + "actual:   (it did not end in time, and was stopped at the time limit of 3 s)\n");
    assertThat(check.status).isEqualTo(1);
  }

  @Test
  void reportsOutputLimit() throws IOException {
    assertThat(check("while (true) System.out.println(2);").out)
        .startsWith("Main.java: wrong answer" + HEAD + "actual:   (more than 64 KiB of output)\n");
  }

  @Test
  void reportsExitStatus() throws IOException {
    assertThat(check("System.out.println(2); System.exit(3);").out)
        .startsWith(
            "Main.java: runtime error"
                + HEAD.replaceFirst("\n", "\nIt exited with status 3; the judge wants 0.\n")
                + "actual:   2\n");
  }

  @Test
  void reportsEmptyOutput() throws IOException {
    assertThat(check("").out)
        .startsWith("Main.java: wrong answer" + HEAD + "actual:   (nothing)\n");
  }

  @Test
  void derivesCounterexampleFromSeed() throws IOException {
    // It knows the bundled cases by heart, and nothing else.
    StringBuilder body =
        new StringBuilder(
            "String in = new java.util.Scanner(System.in).useDelimiter(\"\\\\A\").next();");
    List<Case> cases = Testdata.readCases("16928");
    for (Case c : cases) {
      body.append(
          "if (in.hashCode() == " + c.input.hashCode() + ") System.out.print(" + c.expected + ");");
    }
    Path file = CommandRun.writeProgram(directory, body.toString());
    CommandRun check = new CommandRun(16928, file, "--seed", -7, "--random", 1);
    assertThat(check.out)
        .startsWith(
            "Main.java: wrong answer (failed 1 of " + (cases.size() + 1) + " cases run)\n\n")
        .contains("input (generated):\n");
    assertThat(Problem.withId("16928").generate(-7, 0).input)
        .contains(check.getCounterexample().split("\n")[1]);
    assertThat(new CommandRun(16928, file, "--seed", 8, "--random", 1).getCounterexample())
        .isNotEqualTo(check.getCounterexample());
  }
}
