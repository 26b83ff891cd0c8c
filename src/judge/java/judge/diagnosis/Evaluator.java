package judge.diagnosis;

import boj.grading.RunResult;
import boj.i18n.Message;
import boj.language.Executable;
import boj.language.Language;
import boj.process.Workspace;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import judge.model.Deadline;
import judge.model.ProblemDefinition;
import judge.model.SearchResult;
import judge.model.StaleExpectedOutputException;
import judge.search.CounterexampleSearch;
import judge.search.ParallelRunner;
import judge.search.ProgramUnderTest;

/**
 * Searches for a failure of one program and, if there is one, shrinks it and looks for its cause.
 */
public final class Evaluator {
  /** The diagnosis gets a share of what the search has left of this time. */
  private static final int BUDGET_SECONDS = 15;

  /** Runs the sanitizers after a search without a failure. */
  public interface Sanitizer {
    SanitizerReport analyzePass(SearchResult search) throws IOException, InterruptedException;
  }

  private final ProblemDefinition problem;
  private final Consumer<Message> progress;
  private final Consumer<Judgement.Failed> onFirstFailure;

  public Evaluator(ProblemDefinition problem, Consumer<Message> progress) {
    this(problem, progress, _ -> {});
  }

  /**
   * {@code onFirstFailure} receives the first failure as soon as it is verified, before any
   * shrinking.
   */
  public Evaluator(
      ProblemDefinition problem,
      Consumer<Message> progress,
      Consumer<Judgement.Failed> onFirstFailure) {
    this.onFirstFailure = onFirstFailure;
    this.problem = problem;
    this.progress = progress;
  }

  public Judgement.Searched evaluate(Executable program, Workspace workspace, Sanitizer sanitizer)
      throws IOException, InterruptedException {
    try (ParallelRunner runner = new ParallelRunner(program, workspace, problem.resources())) {
      return evaluate(runner, sanitizer);
    }
  }

  /** Starts again whenever a worker turns out to have changed a result. */
  Judgement.Searched evaluate(ProgramUnderTest subject, Sanitizer sanitizer)
      throws IOException, InterruptedException {
    while (true) {
      boolean hadWorkerMismatch = subject.hasWorkerMismatch();
      Deadline deadline = new Deadline(problem.clock(), BUDGET_SECONDS);
      SearchResult search;
      try {
        search =
            new CounterexampleSearch(problem, subject, problem.settings().goal(), progress)
                .run(partial -> reportFirstFailure(subject.getExecutable(), partial));
      } catch (StaleExpectedOutputException e) {
        continue;
      }
      if (subject.hasWorkerMismatch() != hadWorkerMismatch) continue;
      if (search.getConfirmedFailure().isEmpty()) {
        return judgePass(subject.getExecutable(), search, sanitizer);
      }
      Failure failure =
          problem.diagnosisModel().isPresent()
              ? new Diagnosis(problem.diagnosisModel().get(), subject, search, progress)
                  .diagnoseFailure(deadline)
              : Diagnosis.diagnoseWithoutModel(subject, search);
      // What fails everywhere is found at once, and should not evict a rare counterexample.
      if (search.failures < search.runs) {
        problem.testSource().saveCounterexample(failure.result.testCase);
      }
      if (subject.hasWorkerMismatch() == hadWorkerMismatch) {
        return new Judgement.Failed(subject.getExecutable(), search, failure);
      }
    }
  }

  private void reportFirstFailure(Executable program, SearchResult search) {
    RunResult run = search.getConfirmedFailure().orElseThrow();
    boolean mayPassUnderPyPy =
        run.exceededTimeOrMemory()
            && program.source != null
            && program.getLanguage() == Language.PYTHON;
    if (!mayPassUnderPyPy) {
      onFirstFailure.accept(new Judgement.Failed(program, search, new Failure(run, false)));
    }
  }

  private Judgement.Searched judgePass(Executable program, SearchResult search, Sanitizer sanitizer)
      throws IOException, InterruptedException {
    problem.healthCheck().requireValidPass(search);
    Optional<Message> missingAnswers = problem.healthCheck().findMissingAnswers(search);
    if (missingAnswers.isPresent()) {
      return new Judgement.Unverified(program, search, missingAnswers.get());
    }
    SanitizerReport report = sanitizer.analyzePass(search);
    Optional<RunResult> borderline = search.getBorderlineRun();
    return borderline.isPresent()
        ? new Judgement.Borderline(program, search, report, borderline.get())
        : new Judgement.Passed(program, search, report);
  }
}
