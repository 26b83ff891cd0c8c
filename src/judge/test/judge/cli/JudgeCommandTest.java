package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import judge.Testdata;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import testkit.Repository;

/** The command line and the report. */
@Tag("verify")
class JudgeCommandTest {
  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(strings = {"en", "ko"})
  void documentsEveryOption(String language) throws IOException {
    Set<String> options =
        new CommandLine(new Options(new String[0])).getCommandSpec().optionsMap().keySet();
    assertThat(options).contains("--seed", "--help");
    CommandRun help = new CommandRun("--help", "--lang", language);
    for (String option : options) {
      assertThat(help.out).containsPattern("(?m)^  " + option + " ");
      assertThat(Path.of(language.equals("ko") ? "README.ko.md" : "README.md"))
          .content(UTF_8)
          .contains("`" + option);
    }
    assertThat(help.out).contains("11559", "16928");
    assertThat(help.status).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "999999999 test-resources/slips/DieOfFive.java, unknown problem '999999999'",
    "11559 Missing.java, no such file: Missing.java",
    "11559 pom.xml --input java, not a file: java",
    "11559 pom.xml --fast, unknown option --fast",
    "11559 pom.xml --seed, --seed needs a whole number",
    "11559 pom.xml --cases nowhere, no such directory: nowhere",
    "11559 pom.xml --cases java, no .in file in java",
    "11559 --run node sol.js, --run takes the whole command in quotes",
    "11559 --run no-such-command-here, cannot start 'no-such-command-here': install",
    "11559 pom.xml --seed x, --seed needs a whole number",
    "11559 @pom.xml, no such file: @pom.xml",
    "11559 pom.xml --random -1, --random needs a count",
    "11559 pom.xml --random 1 --input pom.xml, cannot go with --random",
    "16928 pom.xml --input pom.xml, pom.xml is not a valid input: line 2"
  })
  void reportsUsageErrorOnOneLine(String args, String cause) throws IOException {
    CommandRun check = new CommandRun((Object[]) args.split(" "));
    assertThat(check.err).startsWith("error: ").contains(cause).hasLineCount(1);
    assertThat(check.out).isEmpty();
    assertThat(check.status).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"11559", "16928"})
  void passesOurOwnSolution(String id) throws IOException {
    CommandRun check = new CommandRun(id, Repository.resolveSolution(id), "--random", 100);
    assertThat(check.out)
        .startsWith("Main.java: passed " + (Testdata.readCases(id).size() + 100) + " cases\n");
    assertThat(check.status).isZero();
  }

  @Test
  void suggestsRunForOtherLanguages() throws IOException {
    CommandRun check = new CommandRun(16928, Files.createFile(directory.resolve("Sol.RB")));
    assertThat(check.err).startsWith("error: cannot build Sol.RB: check it with --run");
    assertThat(check.status).isEqualTo(2);
  }

  @Test
  void normalizesUserInput() throws IOException {
    Path input =
        Files.write(directory.resolve("in"), " 1  1\r\n\r\n2\t99 \r\n50 40".getBytes(UTF_16));
    Path echo =
        CommandRun.writeProgram(
            directory, "for (int c; (c = System.in.read()) > 0; ) System.out.print((char) c);");
    assertThat(new CommandRun(16928, echo, "--input", input).out)
        .contains("wrong answer", "actual:   \"1 1\\n2 99\\n50 40\"\n");
  }

  @Test
  void shrinksARuntimeErrorAndShowsTheUsersLine() throws IOException {
    String body =
        "for (int c; (c = System.in.read()) > 0; ) if (c == 'P') Integer.parseInt(\"P\");";
    Path file = CommandRun.writeProgram(directory, body);
    Path input = Testdata.DIRECTORY.resolve("11559").resolve("eighteen-chains.in");
    CommandRun check = new CommandRun(11559, file, "--input", input);
    assertThat(check.out)
        .startsWith("Main.java: runtime error")
        .contains("NumberFormatException: For input string: \"P\"\n  at Main.java:3: " + body)
        .doesNotContain("Likely", "setIn");
    assertThat(check.getCounterexample().replaceAll("[.\n]", "")).isEqualTo("P");
    assertThat(new CommandRun(11559, file, "--input", input).out).isEqualTo(check.out);
  }

  @Test
  void omitsRefutedHint() throws IOException {
    // On the empty board alone, this looks just like one-chain-too-many.
    Path file = CommandRun.writeProgram(directory, "System.out.println(1);");
    Path input = Testdata.DIRECTORY.resolve("11559").resolve("empty-board.in");
    assertThat(new CommandRun(11559, file, "--input", input).out)
        .contains("expected: 0\nactual:   1\n")
        .doesNotContain("Likely");
  }
}
