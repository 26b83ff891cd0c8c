package judge.cli;

import boj.format.SolutionFiles;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import judge.diagnosis.Judgement;
import judge.model.ProblemDefinition;
import judge.report.TableReporter;

/** Checks the solution of every problem in the repository, in one table. */
record RepositoryCheck(Invocation invocation) {
  int run() throws IOException, InterruptedException {
    Options options = invocation.options();
    Map<String, String> problemsBySolution = new LinkedHashMap<>();
    Set<String> templates = new LinkedHashSet<>();
    for (String number : invocation.layout().listProblemNumbers()) {
      SolutionFiles files = SolutionFiles.find(invocation.layout().resolveModule(number));
      files.solutions().forEach(file -> problemsBySolution.put(Options.formatPath(file), number));
      if (files.solutions().isEmpty()) {
        files.templates().forEach(file -> templates.add(Options.formatPath(file)));
      }
    }
    if (problemsBySolution.isEmpty()) throw new JudgeException("error.no-solutions");
    TableReporter table =
        new TableReporter(
            invocation.console(), List.copyOf(problemsBySolution.keySet()), true, options.markdown);
    int exitCode = Judgement.EXIT_PASSED;
    for (Map.Entry<String, String> entry : problemsBySolution.entrySet()) {
      exitCode = Math.max(exitCode, checkSolution(entry.getValue(), entry.getKey(), table));
    }
    table.printTotals(
        solution -> options.buildRerunCommand(problemsBySolution.get(solution), solution, null));
    if (!templates.isEmpty()) {
      TableReporter.printSkippedFiles(
          invocation.console(), new Message("skipped.template"), templates, options.markdown);
    }
    return exitCode;
  }

  /** A problem that cannot be loaded gets an error row, and the others are still checked. */
  private int checkSolution(String number, String solution, TableReporter table)
      throws InterruptedException {
    try (ProblemDefinition definition = ProblemResolver.loadProblem(number, invocation)) {
      table.setProblem(definition);
      return new CheckPipeline(invocation, definition, table).run(solution, number);
    } catch (IOException e) {
      Judgement error = new Judgement.JudgeError(JudgeCommand.describeException(e));
      table.reportJudgement(solution, error);
      return error.getExitCode();
    }
  }
}
