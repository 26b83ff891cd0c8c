package judge.diagnosis;

import boj.grading.ExecutionSlot;
import boj.grading.RunResult;
import boj.language.CompileException;
import boj.language.Executable;
import boj.language.Language;
import boj.process.Workspace;
import java.io.IOException;
import java.util.Optional;
import judge.model.SearchResult;

/** Judges a Python program that exceeds a limit by the better of CPython and PyPy. */
public final class PyPyFallback {
  /** PyPy's time for one input varies twofold from run to run, and BOJ's machine may be slower. */
  private static final int TIME_MARGIN = 3;

  private final Evaluator evaluator;
  private final Workspace cpythonWorkspace;

  public PyPyFallback(Evaluator evaluator, Workspace cpythonWorkspace) {
    this.evaluator = evaluator;
    this.cpythonWorkspace = cpythonWorkspace;
  }

  public Judgement.Searched applyFallback(Judgement.Searched cpython)
      throws IOException, InterruptedException {
    Executable program = cpython.program();
    Optional<RunResult> slowRun = findLimitViolation(cpython);
    if (program.source == null || program.getLanguage() != Language.PYTHON || slowRun.isEmpty()) {
      return cpython;
    }
    try (Workspace workspace = new Workspace()) {
      Optional<Executable> pypy = program.buildForPyPy(workspace.rootDirectory);
      // Most such programs never end, which one run shows.
      if (pypy.isPresent()
          && !new ExecutionSlot(pypy.get(), workspace, -1)
              .runInNewProcess(slowRun.get().testCase)
              .hasFailed()) {
        Judgement.Searched other =
            evaluator.evaluate(pypy.get(), workspace, _ -> new SanitizerReport.Clean());
        Optional<Judgement.Searched> preferred = selectPyPy(cpython, other);
        if (preferred.isPresent()) return preferred.get();
      }
      if (cpython instanceof Judgement.Failed failed) {
        failed
            .failure()
            .diagnostics
            .add(RunDiagnostic.ofFact(pypy.isEmpty() ? "report.no-pypy" : "report.pypy-too"));
      }
      return cpython;
    } catch (CompileException e) {
      return cpython; // PyPy's Python is often a few versions behind.
    }
  }

  /**
   * Returns the run that exceeded a limit, unless a known mistake caused it, which PyPy would not
   * cure.
   */
  private static Optional<RunResult> findLimitViolation(Judgement.Searched judgement) {
    return switch (judgement) {
      case Judgement.Passed _, Judgement.Unverified _ -> Optional.empty();
      case Judgement.Borderline borderline -> Optional.of(borderline.run());
      case Judgement.Failed(_, _, Failure failure) ->
          Optional.of(failure.result)
              .filter(run ->
                  run.exceededTimeOrMemory()
                      && failure.mistake.isEmpty()
                      && failure.ioErrorKind.isEmpty());
    };
  }

  /** Returns the judgement under PyPy, if it replaces CPython's. */
  private Optional<Judgement.Searched> selectPyPy(
      Judgement.Searched cpython, Judgement.Searched pypy)
      throws IOException, InterruptedException {
    boolean hasFailed = cpython instanceof Judgement.Failed;
    return switch (pypy) {
      case Judgement.Passed(Executable program, SearchResult search, SanitizerReport report) -> {
        // Far too slow for CPython and slow for PyPy, it has shown neither a failure nor a pass.
        RunResult slowest = search.getSlowestPassed().orElseThrow();
        boolean isSlow =
            TIME_MARGIN * slowest.millis > slowest.limits.millis
                && slowest.testCase.mayBeHarderThanBoj();
        yield Optional.of(
            hasFailed && isSlow
                ? new Judgement.Borderline(program, search, report, slowest)
                : pypy);
      }
      case Judgement.Borderline _, Judgement.Unverified _ ->
          hasFailed ? Optional.of(pypy) : Optional.empty();
      case Judgement.Failed(_, _, Failure failure) -> {
        // CPython's search may have ended for time before it came to this input.
        boolean failsInBoth =
            !hasFailed
                && !failure.result.exceededTimeOrMemory()
                && new ExecutionSlot(cpython.program(), cpythonWorkspace, -1)
                    .runInNewProcess(failure.result.testCase)
                    .hasFailed();
        yield failsInBoth ? Optional.of(pypy) : Optional.empty();
      }
    };
  }
}
