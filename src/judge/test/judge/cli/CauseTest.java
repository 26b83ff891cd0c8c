package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import boj.format.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import judge.Testdata;
import judge.loader.BuiltinProblemLoader;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import testkit.Repository;

/** What a report says beyond the verdict. */
@Tag("verify")
class CauseTest {
  @TempDir Path directory;

  @Test
  void showsTheChainsAndWhatToDo() throws IOException {
    assertThat(
            new CommandRun(
                    11559,
                    CommandRun.resolveStudentFile("CountsGroups"),
                    "--input",
                    "two-groups-one-colour")
                .out)
        .contains(
            "What to do: Clear every group",
            "The lesson is src/boj11559/README.md.",
            "Right play, 1 chain (capitals pop):\n  1       end\n");
  }

  @Test
  void selectsInputOfFirstFailedRule() throws IOException {
    assertThat(
            new CommandRun(16928, CommandRun.resolveStudentFile("SkipsLastSnake"), "--random", 200)
                .out)
        .contains("input (snake-is-forced):", "(jumps-not-read)");
  }

  @Test
  void keepsTheReportOnATallBoardShort() throws IOException {
    String source = Repository.readShortProgram("11559").replace("r >= 0; r--", "r > 0; r--");
    Path file = Files.writeString(directory.resolve("Main.java"), source);
    String report = new CommandRun(11559, file, "--random", 0, "--fix").out;
    assertThat(report).contains("where to look").doesNotContain("What to do");
    assertThat(report.split("\n")).hasSizeLessThanOrEqualTo(45);
  }

  @Test
  void showsTheIllegalMoveBehindALowAnswer() throws IOException {
    assertThat(
            new CommandRun(
                    16928,
                    CommandRun.resolveStudentFile("TwoWayJumps"),
                    "--input",
                    "short-ladder-saves-a-roll")
                .out)
        .contains(
            "An answer of 10 needs an illegal move, as here:\n  1 -> 7, then to 49 (illegal: that jump goes the other way)\n");
  }

  @Test
  void omitsCoincidentalIllegalMove() throws IOException {
    Path file =
        CommandRun.writeProgram(directory, WorkerTest.SOLVE + "System.out.println(answer - 1);");
    assertThat(new CommandRun(16928, file, "--input", "snake-is-forced").out)
        .contains("Right play")
        .doesNotContain("illegal", "Likely");
  }

  @Test
  void classifiesPervasiveMistake() throws IOException {
    Path file =
        CommandRun.writeProgram(
            directory,
            WorkerTest.SOLVE + "System.out.println(to[50] > 0 && to[51] > 0 ? 0 : answer + 1);");
    assertThat(new CommandRun(16928, file, "--input", "two-rolls").out).contains("(start-counted)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "System.out.println(\"start\"); System.out.println(answer); | extra-output",
        "System.out.println(\"a\\nb\"); | several-lines",
        "new java.io.PrintWriter(System.out).println(answer); | no-output",
        "new java.util.Scanner(new java.io.File(\"in.txt\")); | local-file",
        "try { new java.io.FileReader(\"in.txt\"); } catch (Exception e) { answer = 0; } System.out.println(answer); | local-file"
      })
  void reportsIoErrorWithoutLesson(String end, String ioErrorKind) throws IOException {
    Path file = CommandRun.writeProgram(directory, WorkerTest.SOLVE + end);
    assertThat(new CommandRun(16928, file, "--input", "two-rolls").out)
        .contains("Likely slip (" + ioErrorKind + "):")
        .doesNotContain("Right play", "Likely mistake");
  }

  @Test
  void acceptsStdinFallback() throws IOException {
    String tryFile =
        "try { new java.io.FileReader(\"in.txt\"); } catch (Exception e) { e.printStackTrace(); }";
    Path file =
        CommandRun.writeProgram(
            directory, tryFile + WorkerTest.SOLVE + "System.out.println(answer + 1);");
    assertThat(new CommandRun(16928, file, "--input", "two-rolls").out)
        .contains("(start-counted)")
        .doesNotContain("local-file");
  }

  @Test
  void showsTheEndOfStderrAsPlainText() throws IOException {
    String body =
        "for (int i = 1; i < 9; i++) System.err.println(\"\\033[2Jstep \" + i); args[0].trim();";
    assertThat(CommandRun.runOnTinyInput(directory, body).out)
        .contains("The end of its stderr:\n  ?[2Jstep 4\n", "step 8\n\n")
        .doesNotContain("\033", "Right play");
  }

  @Test
  void coloursOnlyCapableTerminal() throws IOException {
    Object[] args = {
      11559,
      CommandRun.writeProgram(
          directory,
          "if (new java.util.Scanner(System.in).findWithinHorizon(\"R\", 0) == null) System.out.print(0);"),
      "--input",
      "t-shape"
    };
    Map<String, String> environment = new HashMap<>(Map.of("TERM", "xterm"));
    CommandRun coloured = CommandRun.runOnTerminal(environment, args);
    assertThat(coloured.out)
        .startsWith("Main.java: \033[1;31mwrong answer")
        .contains("\033[31mR\033[0m");
    assertThat(coloured.err).startsWith("building\r").contains("\rcases run: 1\r");
    environment.put("NO_COLOR", "1");
    assertThat(CommandRun.runOnTerminal(environment, args).out)
        .isEqualTo(coloured.out.replaceAll("\033\\[[\\d;]+m", ""));
  }

  @Test
  void savesTheCounterexampleBesideOtherFiles() throws IOException {
    Path saved = Files.createDirectory(directory.resolve("my cases"));
    Path mine = Files.write(saved.resolve("16928-1.out"), "mine".getBytes(UTF_8));
    Object[] args = {
      16928, CommandRun.writeProgram(directory, ""), "--input", "two-rolls", "--save", saved
    };
    String report = new CommandRun(args).out;
    assertThat(new CommandRun(args).out).isEqualTo(report);

    assertThat(saved.toFile().list())
        .containsExactlyInAnyOrder("16928-1.out", "16928-2.in", "16928-2.out", "16928-2.svg");
    assertThat(mine).hasContent("mine");
    assertThat(saved.resolve("16928-2.in"))
        .hasSameTextualContentAs(Testdata.DIRECTORY.resolve("16928/two-rolls.in"));
    assertThat(saved.resolve("16928-2.out")).hasContent("2");
    assertThat(saved.resolve("16928-2.svg")).content(UTF_8).startsWith("<svg ");
    assertThat(report)
        .containsPattern(
            "--input ['\"]" + Pattern.quote(saved.resolve("16928-2.in").toString()) + "['\"]\n$");
  }

  @Test
  void translatesHelpAndErrors() throws IOException {
    assertThat(new CommandRun("--help", "--lang", "ko").out).startsWith("사용법: ");
    assertThat(new CommandRun("--fast", "--lang", "ko").err).startsWith("오류: 알 수 없는 옵션입니다: --fast");
    assertThat(new CommandRun(11559, "x", "--input", "pom.xml", "--lang", "ko").err)
        .contains("12줄이어야 하는데");
  }

  @Test
  @Tag("slow")
  void keepsReadmeReportUpToDate() throws IOException {
    // The count is given, because the default one yields to time on a busy machine.
    CommandRun check =
        new CommandRun(
            16928,
            CommandRun.resolveStudentFile("SkipsLastSnake"),
            "--fix",
            "--random",
            BuiltinProblemLoader.DEFAULT_GENERATED_COUNT);
    // A new case changes the counts, and must not make the page wrong.
    UnaryOperator<String> anyCount = text -> text.replaceAll("\\d{3,}", "N");
    assertThat(anyCount.apply(new TextFile("../../README.md").text))
        .contains("```console\n" + anyCount.apply(check.out) + "```");
  }
}
