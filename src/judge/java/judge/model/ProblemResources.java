package judge.model;

import boj.grading.RunResult;
import boj.language.Executable;
import java.io.IOException;
import java.util.Optional;
import judge.Case;

/** The processes and caches behind a problem. The defaults describe a problem that has none. */
public interface ProblemResources extends AutoCloseable {
  ProblemResources NONE = new ProblemResources() {};

  /** Returns the result of an earlier slow run of the same program that passed {@code testCase}. */
  default Optional<RunResult> findPassedRun(Executable program, Case testCase)
      throws IOException, InterruptedException {
    return Optional.empty();
  }

  default void recordRun(Executable program, RunResult run) {}

  /** Writes the caches and stops idle processes. The problem can still be used. */
  default void suspend() {}

  @Override
  default void close() {}
}
