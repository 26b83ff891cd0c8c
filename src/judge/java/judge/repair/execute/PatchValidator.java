package judge.repair.execute;

import boj.language.CompileException;
import boj.language.Executable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import judge.Case;
import judge.model.ProblemDefinition;
import judge.model.ProblemResources;
import judge.model.SearchGoal;
import judge.model.SearchResult;
import judge.search.CounterexampleSearch;
import judge.search.ParallelRunner;
import judge.search.ProgramUnderTest;
import judge.search.ProgramVariant;

/** What a mutant must pass before a student sees it. */
public final class PatchValidator {
  /** A worker that changes answers does so at once, and each of these costs a process. */
  private static final int NEW_PROCESS_RUN_COUNT = 6;

  private final ProblemDefinition definition;
  private final List<Case> fixed;

  /** Every input that has failed the program or a mutant of it, the latest first. */
  public final List<Case> known;

  public PatchValidator(ProblemDefinition definition, List<Case> fixed, List<Case> failures) {
    this.definition = definition;
    this.fixed = fixed;
    known = new ArrayList<>(failures);
  }

  /** Returns how many cases of a whole check it passed, or 0. Some also run in new processes. */
  int countPassedCases(ProgramUnderTest subject, Runnable useFreshProcesses)
      throws IOException, InterruptedException {
    if (!passesCases(subject, known)) return 0;
    SearchResult search =
        new CounterexampleSearch(definition, subject, SearchGoal.FIRST_FAILURE, status -> {}).run();
    search.getConfirmedFailure().ifPresent(failure -> known.addFirst(failure.testCase));
    if (search.getConfirmedFailure().isPresent() || subject.hasWorkerMismatch()) return 0;
    definition.healthCheck().requireValidPass(search);
    useFreshProcesses.run();
    return passesCases(subject, known.subList(0, Math.min(NEW_PROCESS_RUN_COUNT, known.size())))
        ? search.runs
        : 0;
  }

  /**
   * Returns that count for {@code text}, built as {@code program} was. C and C++ must also pass the
   * sanitizers.
   */
  public int countPassedCases(Executable program, String text)
      throws IOException, InterruptedException {
    try (ProgramVariant copy = ProgramVariant.of(program, text, Executable.BuildMode.AS_ON_BOJ);
        ParallelRunner runner =
            new ParallelRunner(copy.program, copy.workspace, ProblemResources.NONE)) {
      int count = countPassedCases(runner, runner::disableWorker);
      if (count == 0 || !program.hasSanitizers()) return count;
      // A change can hide an overrun by moving it.
      try (ProgramVariant watched =
              ProgramVariant.of(program, text, Executable.BuildMode.SANITIZED);
          ParallelRunner strict =
              new ParallelRunner(watched.program, watched.workspace, ProblemResources.NONE)) {
        return passesCases(strict, known) && passesCases(strict, fixed) ? count : 0;
      }
    } catch (CompileException e) {
      return 0;
    }
  }

  private boolean passesCases(ProgramUnderTest subject, List<Case> cases)
      throws IOException, InterruptedException {
    int before = known.size();
    subject.runAll(
        new ArrayList<>(cases),
        parallelRun -> {
          if (parallelRun.hasFailed() && subject.rerunIsolated(parallelRun).hasFailed()) {
            known.add(0, parallelRun.testCase);
          }
          return known.size() == before;
        });
    return known.size() == before;
  }
}
