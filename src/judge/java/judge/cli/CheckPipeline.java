package judge.cli;

import boj.format.TextFile;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import boj.language.CommandExecutable;
import boj.language.CompileException;
import boj.language.Executable;
import boj.language.Language;
import boj.language.PrecompiledHeaders;
import boj.process.Workspace;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import judge.Case;
import judge.diagnosis.Evaluator;
import judge.diagnosis.Explanation;
import judge.diagnosis.Failure;
import judge.diagnosis.HotLineAnalyzer;
import judge.diagnosis.Judgement;
import judge.diagnosis.LoopAnalyzer;
import judge.diagnosis.PyPyFallback;
import judge.diagnosis.RunDiagnostic;
import judge.diagnosis.SanitizerAnalyzer;
import judge.model.DiagnosisModel;
import judge.model.ProblemDefinition;
import judge.repair.Fix;
import judge.repair.Repair;
import judge.report.ConsoleWriter;
import judge.report.CounterexampleWriter;
import judge.report.Patch;
import judge.report.Reporter;

/** Takes one submission through each step: compile, search, report, diagnose and repair. */
final class CheckPipeline {

  private final Options options;
  private final ConsoleWriter console;
  private final ProblemDefinition definition;
  private final Reporter reporter;
  private final PrecompiledHeaders headers;

  CheckPipeline(Invocation invocation, ProblemDefinition definition, Reporter reporter) {
    options = invocation.options();
    console = invocation.console();
    headers = new PrecompiledHeaders(invocation.cache());
    this.definition = definition;
    this.reporter = reporter;
  }

  /** Returns the exit code. The names of saved files start with {@code stem}. */
  int run(String solution, String stem) throws InterruptedException {
    Judgement error;
    try (Workspace workspace = new Workspace()) {
      workspace.requireFreeDiskSpace();
      Executable program =
          options.run != null
              ? new CommandExecutable(solution, definition.limits())
              : Language.build(
                  new TextFile(solution), definition.limits(), workspace.rootDirectory, headers);
      if (options.input != null) program.keepWholeOutput();
      try (SanitizerAnalyzer sanitizerAnalyzer = new SanitizerAnalyzer(program)) {
        Evaluator evaluator =
            new Evaluator(definition, console::showProgress, reporter::reportFirstFailure);
        Judgement.Searched judgement =
            new PyPyFallback(evaluator, workspace)
                .applyFallback(
                    evaluator.evaluate(program, workspace, sanitizerAnalyzer::analyzePass));
        reporter.reportJudgement(solution, judgement);
        boolean isSaved =
            switch (judgement) {
              case Judgement.Passed _, Judgement.Unverified _ -> true;
              case Judgement.Borderline borderline ->
                  saveCounterexample(solution, stem, borderline.run().testCase);
              case Judgement.Failed failed -> {
                if (reporter.showsExplanation()) {
                  HotLineAnalyzer.findHotLine(failed.program(), workspace, failed.failure().result)
                      .ifPresent(failed.failure().diagnostics::add);
                }
                yield explainAndSave(solution, stem, sanitizerAnalyzer, failed);
              }
            };
        return isSaved ? judgement.getExitCode() : Judgement.EXIT_UNDECIDED;
      }
    } catch (CompileException e) {
      error = new Judgement.CompileFailed(e.reason);
    } catch (IOException | RuntimeException | Error e) {
      error = new Judgement.JudgeError(JudgeCommand.describeException(e));
    }
    reporter.reportJudgement(solution, error);
    return error.getExitCode();
  }

  private boolean explainAndSave(
      String solution, String stem, SanitizerAnalyzer sanitizerAnalyzer, Judgement.Failed judgement)
      throws InterruptedException {
    Optional<Fix> fix =
        options.fix || reporter.showsExplanation()
            ? explainFailure(sanitizerAnalyzer, judgement)
            : Optional.empty();
    if (!saveCounterexample(solution, stem, judgement.failure().result.testCase)) return false;
    if (options.save != null) fix.ifPresent(found -> savePatch(solution, stem, found));
    return true;
  }

  /** The solution has had its verdict, so a failure here is an error and no second row. */
  private boolean saveCounterexample(String solution, String stem, Case c) {
    if (options.save == null) return true;
    try {
      Optional<String> picture =
          definition.diagnosisModel().map(model -> model.problem.picture(c.input));
      Path input = CounterexampleWriter.saveCase(c, picture, options.save, stem);
      String key = picture.isPresent() ? "report.saved" : "report.saved-case";
      reporter.reportSavedCase(
          input,
          c.expected == null ? "report.saved-input" : key,
          options.buildRerunCommand(options.operands.getFirst(), solution, input));
      return true;
    } catch (JudgeException e) {
      console.printError(e.reason);
      return false;
    }
  }

  /** The verdict stands, whatever becomes of the search for its cause. */
  private Optional<Fix> explainFailure(
      SanitizerAnalyzer sanitizerAnalyzer, Judgement.Failed judgement) throws InterruptedException {
    Executable program = judgement.program();
    Failure failure = judgement.failure();
    List<RunDiagnostic> diagnostics = new ArrayList<>(failure.diagnostics);
    Optional<Fix> fix = Optional.empty();
    try {
      diagnostics.addAll(sanitizerAnalyzer.analyzeFailure(failure.result));
      Optional<DiagnosisModel> model = definition.diagnosisModel();
      LoopAnalyzer.findEndlessLoop(program, failure.result).ifPresent(diagnostics::add);
      // On other problems the search finds a fix too seldom to make every failure wait for it.
      if (options.fix || (model.isPresent() && !options.noFix)) {
        fix = new Repair(program, definition, console::showProgress, diagnostics).findFix(failure);
      }
      if (fix.isEmpty()
          && diagnostics.stream().allMatch(diagnostic -> diagnostic.getCrashLine() == 0)) {
        sanitizerAnalyzer
            .findOverrunInOtherCases(model.map(known -> known.bundled).orElse(List.of()))
            .ifPresent(diagnostics::add);
      }
    } catch (IOException | RuntimeException | StackOverflowError e) {
      console.printError(new Message("fix.failed", JudgeCommand.describeException(e)));
    }
    fix.ifPresent(found -> diagnostics.add(found.toDiagnostic()));
    reporter.reportExplanation(judgement, Explanation.choose(diagnostics));
    return fix;
  }

  private void savePatch(String solution, String stem, Fix fix) {
    try {
      // A directory of cases is committed, and a patch does not belong there.
      if (TextFile.resolvePath(options.save)
          .toAbsolutePath()
          .resolve("..")
          .normalize()
          .endsWith("testdata")) return;
      // git apply takes only a path below the directory in which it runs.
      URI below =
          Path.of("").toUri().relativize(TextFile.resolvePath(solution).toRealPath().toUri());
      Optional<byte[]> patch = Patch.of(below.isAbsolute() ? fix.file.name : below.getPath(), fix);
      if (patch.isEmpty()) throw new JudgeException("error.no-patch");
      console.printMessage(
          below.isAbsolute() ? "fix.saved-elsewhere" : "fix.saved",
          CounterexampleWriter.savePatch(patch.get(), options.save, stem));
    } catch (IOException e) {
      console.printError(new Message("fix.failed", JudgeCommand.describeException(e)));
    }
  }
}
