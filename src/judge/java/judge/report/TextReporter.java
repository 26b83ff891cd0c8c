package judge.report;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import boj.format.Excerpt;
import boj.format.Origin;
import boj.format.Provenance;
import boj.format.ResourceLimits;
import boj.format.Text;
import boj.grading.Mismatch;
import boj.grading.RunResult;
import boj.grading.Verdict;
import boj.i18n.Message;
import boj.process.TerminationReason;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import judge.Case;
import judge.diagnosis.Explanation;
import judge.diagnosis.Failure;
import judge.diagnosis.Judgement;
import judge.model.ProblemDefinition;
import judge.syntax.Syntax;

/** The full report on one solution. The cause comes after the evidence, next to the prompt. */
public final class TextReporter implements Reporter {
  private static final int STDERR_LINES = 5;

  /** A heading, a caption and a board of full height. */
  private static final int MAX_PLAY_LINES = 14;

  /** With the verdict above them, a pass has five lines. */
  private static final int LINES_OF_A_PASS = 4;

  private final ConsoleWriter console;
  private final String name;
  private final ProblemDefinition definition;
  private final Style style;

  /** The run that {@link #reportFirstFailure} has printed. */
  private Optional<RunResult> previewed = Optional.empty();

  /**
   * What a report includes.
   *
   * @param showsFirstFailure whether a failure is printed before it is shrunk
   * @param showsRun whether it prints the output, stderr and time of the only run
   * @param suggestsFix whether it mentions --fix where that applies
   */
  public record Style(
      boolean isVerbose, boolean showsFirstFailure, boolean showsRun, boolean suggestsFix) {}

  public TextReporter(
      ConsoleWriter console, String name, ProblemDefinition definition, Style style) {
    this.definition = definition;
    this.style = style;
    this.console = console;

    this.name = ConsoleWriter.sanitizeText(name);
  }

  @Override
  public void reportJudgement(String solution, Judgement judgement) {
    switch (judgement) {
      case Judgement.Passed passed -> printPass(passed);
      case Judgement.Borderline borderline -> printBorderline(borderline);
      case Judgement.Failed failed -> printFailure(failed);
      case Judgement.CompileFailed(Message reason) -> {
        printTitle(judgement.getSummary(), false);
        printMessage(reason);
      }
      case Judgement.Unverified unverified -> {
        printTitle(judgement.getSummary(), false);
        printRun(unverified);
        console.printError(unverified.reason());
      }
      case Judgement.JudgeError(Message reason) -> console.printError(reason);
    }
  }

  @Override
  public boolean showsExplanation() {
    return true;
  }

  @Override
  public void reportFirstFailure(Judgement.Failed judgement) {
    if (!style.showsFirstFailure() || previewed.isPresent()) return;
    printTitle(judgement.failure().describeVerdict(), false);
    printCounterexample(judgement);
    previewed = Optional.of(judgement.failure().result);
  }

  private void printRun(Judgement.Searched judgement) {
    if (style.showsRun()) {
      judgement.search().getFirstRun().ifPresent(run -> RunPrinter.print(console, run));
    }
  }

  private void printFailure(Judgement.Failed judgement) {
    Failure failure = judgement.failure();
    if (previewed
        .filter(run -> run.testCase.input.equals(failure.result.testCase.input))
        .isEmpty()) {
      if (previewed.isPresent()) printBlankLine();
      printTitle(judgement.getSummary(), false);
      printCounterexample(judgement);
    }
    if (!failure.play.isEmpty()) printBlankLine();
    if (failure.play.size() > MAX_PLAY_LINES) console.printMessage("report.long-play");
    else failure.play.forEach(line -> console.printMessage(line, console.styler::colourPuyos));
  }

  private void printCounterexample(Judgement.Failed judgement) {
    Failure failure = judgement.failure();
    boolean crashed =
        failure.result.verdict == Verdict.RUNTIME_ERROR
            || !failure.result.crash.exception.isEmpty();
    if (crashed) printTermination(failure.result);
    printInput(judgement, failure.result.testCase, failure.shrunk);
    printDifferingCase(failure.result);
    printOutputs(failure.result);
    if (!crashed) printTermination(failure.result);
  }

  private void printPass(Judgement.Passed judgement) {
    SearchSummary summary = new SearchSummary(judgement, definition);
    int atTheLimits = judgement.search().atTheLimits.size();
    Message verdict = judgement.getSummary();
    if (summary.hasOnlyStoredCases()) verdict = new Message("report.only-stored", verdict);
    if (atTheLimits > 0) verdict = new Message("report.at-the-limits", atTheLimits, verdict);
    printTitle(verdict, true);
    List<Message> rest = new ArrayList<>();
    rest.addAll(listNotes(judgement));
    rest.addAll(listRequiredChanges(judgement));
    summary.listMeasurements().stream()
        .limit(Math.max(0, LINES_OF_A_PASS - rest.size()))
        .forEach(this::printMessage);
    rest.forEach(this::printMessage);
    printRun(judgement);
    if (style.isVerbose()) {
      summary
          .listVerboseLines(judgement.search().getLargestPassed().orElseThrow())
          .forEach(this::printMessage);
    }
  }

  private List<Message> listNotes(Judgement.Searched judgement) {
    List<Message> notes = new ArrayList<>();
    SearchSummary summary = new SearchSummary(judgement, definition);
    summary.notes.stream()
        .reduce((one, other) -> new Message("sentences", one, other))
        .ifPresent(all -> notes.add(new Message("report.note", all)));
    notes.addAll(summary.sanitizerNotes);
    return notes;
  }

  private void printBorderline(Judgement.Borderline judgement) {
    printTitle(judgement.getSummary(), false);
    RunResult run = judgement.run();
    printInput(judgement, run.testCase, false);
    String time = run.millis > run.limits.millis ? "report.close-time" : "report.close-pypy";
    if (run.neededMoreMemory) console.printMessage("report.close-memory", run.limits.memoryMb);
    else {
      console.printMessage(
          time, run.formatSeconds(), ResourceLimits.formatSeconds(run.limits.millis));
    }
    console.printMessage(
        run.testCase.expected == null ? "report.close-unchecked" : "report.close-right");
    // Only a busy machine gives a run more than twice the limit.
    if (run.millis > 2 * run.limits.millis + judgement.program().getStartupMillis()) {
      console.printMessage("report.busy");
    }
    listNotes(judgement).forEach(this::printMessage);
    console.printMessage(
        "report.to-do",
        new Message(run.neededMoreMemory ? "advice.close-memory" : "advice.close-time"));
    printFooter(judgement, run);
  }

  @Override
  public void reportExplanation(Judgement.Failed judgement, Explanation explanation) {
    RunResult run = judgement.failure().result;
    new SearchSummary(judgement, definition).listFailureNotes(run).forEach(this::printMessage);
    if (!explanation.lines.isEmpty()) printBlankLine();
    console.printMessage(explanation);
    if (!explanation.instructs && definition.diagnosisModel().isEmpty()) {
      findAdviceKey(run).ifPresent(key -> console.printMessage("report.to-do", new Message(key)));
      boolean isRepairable =
          !run.isResourceLimitExceeded()
              && !run.isFlaky
              && run.testCase.isSmall()
              && run.testCase.expected != null
              && judgement.program().source != null
              && Syntax.of(judgement.program().getLanguage()).isPresent();
      if (style.suggestsFix() && isRepairable) console.printMessage("report.try-fix");
    }
    printFooter(judgement, run);
  }

  /** Returns the key of the advice for {@code run}, if there is any beyond "debug it". */
  private static Optional<String> findAdviceKey(RunResult run) {
    if (run.exceededTimeOrMemory()) return Optional.of("advice.verdict." + run.verdict.id);
    return run.mismatch
        .flatMap(found -> found.reason)
        .filter(reason -> !reason.key.equals("differs.line"))
        .map(reason -> "advice." + reason.key);
  }

  private static List<Message> listRequiredChanges(Judgement.Searched judgement) {
    List<Message> lines = judgement.program().listRequiredChanges();
    lines.replaceAll(change -> new Message("report.item", change));
    if (!lines.isEmpty()) lines.add(0, new Message("report.changes"));
    return lines;
  }

  private void printFooter(Judgement.Searched judgement, RunResult shown) {
    listRequiredChanges(judgement).forEach(this::printMessage);
    printRun(judgement);
    if (style.isVerbose()) {
      new SearchSummary(judgement, definition)
          .listVerboseLines(shown.testCase)
          .forEach(this::printMessage);
    }
  }

  private void printMessage(Message line) {
    console.printMessage("verbatim", line);
  }

  @Override
  public void reportSavedCase(Path input, String key, List<String> rerun) {
    console.printMessage(key, input, formatCommand(rerun));
  }

  static String formatCommand(List<String> words) {
    return words.stream().map(TextReporter::quoteArgument).collect(joining(" "));
  }

  private void printTitle(Message verdict, boolean passed) {
    console.printMessage(
        new Message("report.title", name, verdict),
        console.styler.styleVerdict(name.length() + 2, passed));
  }

  private void printInput(Judgement.Searched judgement, Case c, boolean shrunk) {
    printBlankLine();
    printMessage(new SearchSummary(judgement, definition).createInputHeading(c, shrunk));
    console.printMessage(
        new Message("verbatim", Excerpt.formatStart(c.input)), console.styler::colourPuyos);
    if (!Excerpt.isShort(c.input)) {
      console.printMessage("report.long-input", c.input.length());
      switch (c.origin.map(Origin::provenance).orElse(null)) {
        case Provenance.Boundary boundary ->
            console.printMessage("about.input", boundary.description());
        case Provenance.Shrunk smaller ->
            smaller
                .description()
                .ifPresent(values -> console.printMessage("about.original", values));
        case null, default -> {}
      }
    }
    printBlankLine();
  }

  /** For a long input of T cases with equally many lines each, and one line of output for each. */
  private void printDifferingCase(RunResult run) {
    Case c = run.testCase;
    if (Excerpt.isShort(c.input)
        || run.mismatch.filter(mismatch -> mismatch.rejection.isEmpty()).isEmpty()) return;
    List<String> lines = c.input.lines().toList();
    int caseCount = (int) c.expected.lines().count();
    int number = run.mismatch.get().line;
    if (caseCount < 2
        || number > caseCount
        || !lines.getFirst().equals(Integer.toString(caseCount))
        || lines.size() == 1
        || (lines.size() - 1) % caseCount != 0) return;
    int height = (lines.size() - 1) / caseCount;
    int from = 1 + (number - 1) * height;
    console.printMessage("report.differing-case", number, from + 1);
    console.printMessage(
        "verbatim", Excerpt.formatStart(String.join("\n", lines.subList(from, from + height))));
    printBlankLine();
  }

  private void printOutputs(RunResult result) {
    Case c = result.testCase;
    Optional<Mismatch> mismatch = result.mismatch;
    Object expected =
        c.expected == null ? new Message("report.unknown") : Mismatch.formatStart(c.expected);
    if (mismatch.isPresent()) expected = mismatch.get().expected;
    // Without an output to compare it with, the answer to a long input tells nothing.
    if (result.verdict == Verdict.WRONG_ANSWER || Excerpt.isShort(c.input)) {
      console.printMessage(
          "report.expected", expected.equals("") ? new Message("actual.nothing") : expected);
    }
    boolean hasExcerpt = mismatch.isPresent() && !mismatch.get().actual.isEmpty();
    console.printMessage(
        "report.actual", hasExcerpt ? mismatch.get().actual : describeActualOutput(result));
    mismatch.flatMap(found -> found.reason).ifPresent(this::printMessage);
    // A public checker speaks English, which a Korean report keeps for --verbose.
    boolean isReadable = style.isVerbose() || console.language.equals(Locale.ENGLISH);
    mismatch
        .flatMap(found -> found.rejection)
        .filter(words -> isReadable ? !words.isEmpty() : words.matches(".*\\p{IsHangul}.*"))
        .ifPresent(words -> console.printMessage("report.cause", words));
  }

  private void printTermination(RunResult result) {
    if (!result.crash.exception.isEmpty()) {
      console.printMessage("verbatim", Text.abbreviateMiddle(result.crash.exception, 100));
      if (!result.crash.sourceLocation.isEmpty()) {
        console.printMessage("report.place", result.crash.sourceLocation);
      }

    } else if (result.crash.signal.isPresent()) {
      console.printMessage("verbatim", result.crash.signal.get());
    } else if (result.verdict == Verdict.RUNTIME_ERROR) {
      console.printMessage("report.status", result.exitStatus);
    }
    List<String> lines =
        Stream.of(result.stderr.split("\\R"))
            .filter(line -> !line.matches("\\s*|\\s+at .*"))
            .collect(toList());
    if (!lines.isEmpty()) console.printMessage("report.stderr");
    for (String line : lines.subList(Math.max(0, lines.size() - STDERR_LINES), lines.size())) {
      console.printMessage("verbatim", "  " + Text.abbreviateMiddle(line, 60));
    }
  }

  private static Object describeActualOutput(RunResult result) {
    if (result.terminationReason == TerminationReason.TOO_MUCH_OUTPUT) {
      return new Message("actual.flood", result.formatOutputLimit());
    }
    if (result.verdict == Verdict.TIME_LIMIT) {
      return new Message("actual.late", result.describeLimit());
    }
    if (result.verdict == Verdict.MEMORY_LIMIT) {
      return new Message("actual.memory", result.describeLimit());
    }
    if (result.output.isEmpty()) return new Message("actual.nothing");
    if (result.output.matches("-?\\d{1,20}")) return result.output;
    // Quoted, so that a leading space or a line of debug output can be seen.
    String output = Text.abbreviateMiddle(result.output, 35);
    String quoted = '"' + output.replace("\n", "\\n").replace("\t", "\\t") + '"';
    return output.equals(result.output) ? quoted : new Message("actual.cut", quoted);
  }

  /** Quotes {@code word} for the user's shell. */
  private static String quoteArgument(String word) {
    boolean windows = File.separatorChar == '\\';
    // The checker takes "?" for an odd space, such as BaekjoonHub's, which a copy would lose.
    word = ConsoleWriter.sanitizeText(word.replaceAll("[\\p{Zs}&&[^ ]]", "?"));
    if ((windows ? word.replace('\\', '/') : word).matches("[\\p{L}\\d_./:-]+")) return word;
    return windows
        ? '"' + word.replace("\"", "\\\"") + '"'
        : "'" + word.replace("'", "'\\''") + "'";
  }

  private void printBlankLine() {
    console.printMessage("verbatim", "");
  }
}
