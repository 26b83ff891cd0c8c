package judge.search;

import boj.grading.RunResult;
import boj.language.Executable;
import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import judge.Case;
import judge.model.GenerationResult;
import judge.model.SkipReason;

/** A program as a diagnosis sees it, so that a plain function can stand in for one. */
public interface ProgramUnderTest {
  /** Makes the case at an index. Several threads call it. */
  interface CaseSupplier {
    GenerationResult<Case> get(int index) throws IOException, InterruptedException;
  }

  /** Takes results in order, and tells whether it wants more. */
  interface Listener {
    boolean acceptResult(RunResult result) throws IOException, InterruptedException;

    default boolean dispatchResult(GenerationResult<RunResult> result)
        throws IOException, InterruptedException {
      return switch (result) {
        case GenerationResult.Generated<RunResult>(RunResult run) -> acceptResult(run);
        case GenerationResult.Skipped<RunResult>(SkipReason reason) -> acceptSkip(reason);
      };
    }

    /**
     * Receives the {@code reason} for a case that could not be made, and returns whether to
     * continue.
     */
    default boolean acceptSkip(SkipReason reason) {
      return true;
    }
  }

  Executable getExecutable();

  /** Parallel runs. Those that were started beyond the last one wanted are thrown away. */
  void runAll(int count, CaseSupplier cases, Listener listener)
      throws IOException, InterruptedException;

  default void runAll(List<Case> cases, Listener listener)
      throws IOException, InterruptedException {
    runCases(cases.size(), cases::get, listener);
  }

  default void runCases(int count, IntFunction<Case> cases, Listener listener)
      throws IOException, InterruptedException {
    runAll(count, index -> GenerationResult.of(cases.apply(index)), listener);
  }

  /** Runs the case of a parallel run again, alone and in a new process. */
  RunResult rerunIsolated(RunResult parallelRun) throws IOException, InterruptedException;

  /** Returns whether this parallel run counts as it is, with no isolated run. */
  boolean isTrusted(RunResult parallelRun);

  /** Once true, earlier parallel runs do not count, and later ones are in new processes. */
  boolean hasWorkerMismatch();

  /**
   * Returns up on parallel runs sooner, when a time limit is proven and more would only be
   * evidence.
   */
  void reduceTimeout();
}
