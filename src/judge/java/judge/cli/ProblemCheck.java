package judge.cli;

import boj.format.TextFile;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import judge.diagnosis.Judgement;
import judge.model.ProblemDefinition;
import judge.report.TableReporter;
import judge.report.TextReporter;

/** Checks the files and directories that the command line names, for one problem. */
record ProblemCheck(Invocation invocation, ProblemDefinition definition) {
  private static final int MAX_STEM_LENGTH = 70;

  int run() throws IOException, InterruptedException {
    Options options = invocation.options();
    List<String> typed = options.listSolutions(invocation.layout().resolveModule(definition.id()));
    List<String> solutions = new ArrayList<>();
    boolean searched = false;
    SubmissionFinder finder = new SubmissionFinder(definition);
    for (String operand : typed) {
      if (options.run == null && isDirectory(operand)) {
        searched = true;
        finder.searchDirectory(TextFile.resolvePath(operand));
        solutions.addAll(finder.found);
        finder.found.clear();
      } else if (typed.size() == 1 || !operand.matches(SubmissionFinder.NON_SOLUTION_FILES)) {
        solutions.add(operand);
      }
    }
    if (solutions.isEmpty()) {
      printSkippedFiles(finder);
      throw new JudgeException("error.none-found", definition.id(), String.join(", ", typed));
    }
    if (typed.size() == 1 && !searched && !options.markdown) return checkOne(typed.getFirst());
    int exitCode = checkInTable(solutions, searched);
    printSkippedFiles(finder);
    return exitCode;
  }

  /** Prints the full report on {@code solution}, and returns the exit code. */
  int checkOne(String solution) throws IOException, InterruptedException {
    Options options = invocation.options();
    String name = options.run != null ? options.run : new TextFile(solution).name;
    boolean suggestsFix = !options.fix && !options.noFix && definition.oracle().hasReferenceFile();
    TextReporter.Style style =
        new TextReporter.Style(
            options.verbose,
            options.watch && invocation.console().isTerminal(),
            options.input != null,
            suggestsFix);
    return new CheckPipeline(
            invocation, definition, new TextReporter(invocation.console(), name, definition, style))
        .run(solution, definition.id());
  }

  private int checkInTable(List<String> solutions, boolean searched) throws InterruptedException {
    Options options = invocation.options();
    if (searched) {
      invocation.console().printMessage("table.found", solutions.size(), definition.id());
    }
    TableReporter table =
        new TableReporter(invocation.console(), solutions, !searched, options.markdown);
    table.setProblem(definition);
    CheckPipeline pipeline = new CheckPipeline(invocation, definition, table);
    int exitCode = Judgement.EXIT_PASSED;
    for (String solution : solutions) {
      String stem =
          searched
              ? table.getDisplayName(solution).replaceAll("[^\\p{L}\\d.-]+", "_")
              : definition.id();
      exitCode =
          Math.max(
              exitCode,
              pipeline.run(solution, stem.substring(Math.max(0, stem.length() - MAX_STEM_LENGTH))));
    }
    table.printTotals(
        solution -> options.buildRerunCommand(options.operands.getFirst(), solution, null));
    return exitCode;
  }

  private void printSkippedFiles(SubmissionFinder finder) {
    finder.skipped.forEach((reason, paths) ->
        TableReporter.printSkippedFiles(
            invocation.console(), new Message(reason), paths, invocation.options().markdown));
  }

  private static boolean isDirectory(String operand) {
    try {
      return Files.isDirectory(TextFile.resolvePath(operand));
    } catch (JudgeException e) {
      return false; // Its own row will say so.
    }
  }
}
