package judge.report;

import static java.util.stream.Collectors.joining;

import boj.i18n.Message;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import judge.diagnosis.Explanation;
import judge.diagnosis.Failure;
import judge.diagnosis.Judgement;
import judge.model.ProblemDefinition;

/** One row for each solution of a study group, printed as soon as it is known. */
public final class TableReporter implements Reporter {

  private static final int NAME_WIDTH = 44;
  private static final int MAX_LEFT_OUT_NAMED = 5;

  private final ConsoleWriter console;
  private final Map<String, String> names = new HashMap<>();
  private final int nameWidth;
  private final TableLayout layout;

  private final Map<String, Message> skipped = new TreeMap<>();
  private int passed;
  private int failed;
  private int unchecked;
  private String firstFailure;
  private ProblemDefinition definition;

  /** Scripts look for a path as it was typed, so that is cut only where it must be. */
  public TableReporter(ConsoleWriter console, List<String> paths, boolean typed, boolean markdown) {

    this.console = console;
    layout = markdown ? TableLayout.MARKDOWN : typed ? TableLayout.TYPED : TableLayout.FOUND;
    String common = paths.get(0).replaceFirst("[^/\\\\]*$", "");
    for (String path : paths) {
      while (!path.startsWith(common)) common = common.replaceFirst("[^/\\\\]*.$", "");
    }
    if (typed && paths.stream().allMatch(path -> ConsoleWriter.measureWidth(path) <= NAME_WIDTH)) {
      common = "";
    }
    for (String path : paths) names.put(path, path.substring(common.length()));
    nameWidth =
        Math.min(
            NAME_WIDTH,
            names.values().stream().mapToInt(ConsoleWriter::measureWidth).max().getAsInt());
  }

  /** Sets the problem of the rows that follow. */
  public void setProblem(ProblemDefinition definition) {
    this.definition = definition;
  }

  /** Returns {@code path} without the prefix that all paths share. */
  public String getDisplayName(String path) {
    return names.getOrDefault(path, path);
  }

  @Override
  public void reportJudgement(String path, Judgement judgement) {
    if (judgement instanceof Judgement.Searched searched) {
      skipped.putAll(new SearchSummary(searched, definition).listSkippedFiles());
    }
    switch (judgement) {
      case Judgement.Passed pass -> {
        passed++;
        printWithCaveats(path, pass);
      }
      case Judgement.Borderline borderline -> {
        unchecked++;
        printWithCaveats(path, borderline);
      }
      case Judgement.Failed failure -> printFailure(path, failure);
      case Judgement.CompileFailed(Message reason) -> printCompileError(path, reason);
      case Judgement.Unverified unverified ->
          printJudgeError(
              path, new Message("joined", unverified.getSummary(), unverified.reason()));
      case Judgement.JudgeError(Message reason) -> printJudgeError(path, reason);
    }
  }

  private void printWithCaveats(String path, Judgement.Searched judgement) {
    String caveats =
        new SearchSummary(judgement, definition)
            .caveats.stream().map(caveat -> caveat.format(console.language)).collect(joining(", "));
    printRow(
        path,
        judgement.getSummary().format(console.language),
        "",
        caveats,
        judgement instanceof Judgement.Passed);
  }

  private void printFailure(String path, Judgement.Failed judgement) {
    Failure failure = judgement.failure();
    Explanation explanation = Explanation.choose(failure.diagnostics);
    String slug = console.language.equals(Locale.KOREAN) ? "" : explanation.name;
    String cause =
        explanation.shortText.map(shortText -> shortText.format(console.language)).orElse("");
    String summary = judgement.getSummary().format(console.language);
    int needed =
        Math.max(nameWidth, ConsoleWriter.measureWidth(getDisplayName(path)))
            + ConsoleWriter.measureWidth(summary + (slug.isEmpty() ? cause : slug))
            + 4;
    if (layout == TableLayout.TYPED && needed <= TableLayout.WIDTH) {
      printFailureRow(path, summary, slug, cause);
    } else {
      printFailureRow(
          path,
          failure.describeVerdict().format(console.language),
          slug,
          cause.isEmpty()
              ? formatMessage("table.count", judgement.search().failures, judgement.search().runs)
              : cause);
    }
  }

  @Override
  public void reportExplanation(Judgement.Failed judgement, Explanation explanation) {
    console.printMessage(explanation);
  }

  @Override
  public void reportSavedCase(Path input, String key, List<String> rerun) {
    if (layout != TableLayout.MARKDOWN) {
      console.printMessage("report.item", new Message("table.saved", input));
    }
  }

  private void printCompileError(String path, Message error) {
    // The reason, and not the line of code that is quoted above it.
    String reason = error.format(console.language).replaceFirst("^.*?:\\d+: .*\n\\s*", "");
    printFailureRow(path, formatMessage("verdict.compile-error"), "", reason.split("\n")[0]);
  }

  private void printJudgeError(String path, Message reason) {
    unchecked++;
    printRow(
        path,
        formatMessage("table.unchecked", reason).replace(path, getDisplayName(path)),
        "",
        "",
        false);
  }

  private void printFailureRow(String path, String verdict, String slug, String cause) {
    if (failed++ == 0) firstFailure = path;
    printRow(path, verdict, slug, cause, false);
  }

  private void printRow(String path, String verdict, String slug, String cause, boolean good) {
    String name =
        ConsoleWriter.sanitizeText(Normalizer.normalize(getDisplayName(path), Normalizer.Form.NFC));
    if (layout == TableLayout.MARKDOWN && passed + failed + unchecked == 1) {
      console.printMessage("table.head");
    }
    layout.print(console, name, nameWidth, verdict, slug, cause, good);
  }

  private String formatMessage(String key, Object... values) {
    return new Message(key, values).format(console.language);
  }

  /** The totals, and how to get the full report on one failure. */
  public void printTotals(Function<String, List<String>> commandFor) {
    console.printMessage("verbatim", "");
    console.printMessage("table.total", passed, failed, unchecked);
    if (firstFailure != null) {
      console.printMessage(
          "table.next",
          layout.escapeMarkdown(TextReporter.formatCommand(commandFor.apply(firstFailure))));
    }
    if (!skipped.isEmpty()) console.printMessage("skipped.problem");
    for (Message line : skipped.values()) {
      console.printMessage("report.item", layout.escapeMarkdown(line.format(console.language)));
    }
  }

  /** Names the first few paths that were not checked for one reason. */
  public static void printSkippedFiles(
      ConsoleWriter console, Message reason, Set<String> paths, boolean markdown) {
    console.printMessage("verbatim", "");
    console.printMessage("verbatim", reason);
    paths.stream()
        .limit(MAX_LEFT_OUT_NAMED)
        .forEach(path ->
            console.printMessage(
                "report.item",
                (markdown ? TableLayout.MARKDOWN : TableLayout.FOUND).escapeMarkdown(path)));
    int more = paths.size() - MAX_LEFT_OUT_NAMED;
    if (more > 0) console.printMessage("report.item", new Message("skipped.more", more));
  }
}
