package judge.loader;

import boj.format.Text;
import boj.grading.Grader;
import boj.grading.RunResult;
import boj.jury.JuryProgramRegistry;
import boj.language.Executable;
import boj.process.ProcessResult;
import boj.process.TerminationReason;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import judge.Case;
import judge.model.ProblemResources;

/** The programs of a problem directory, and the cache of their outputs and of slow runs. */
record PackageResources(
    JuryProgramRegistry registry, JuryOutputCache cache, boolean cachesRuns, BigDecimal tolerance)
    implements ProblemResources {
  /**
   * A faster run is repeated, which also keeps a program whose answers vary from passing for good.
   */
  private static final int MIN_CACHED_MILLIS = 200;

  @Override
  public Optional<RunResult> findPassedRun(Executable program, Case c)
      throws IOException, InterruptedException {
    Optional<String> usage =
        isCacheable(program, c) ? cache.find(computeKey(program, c)) : Optional.empty();
    if (usage.isEmpty()) return Optional.empty();
    long[] values = Stream.of(usage.get().split(" ")).mapToLong(Long::parseLong).toArray();
    ProcessResult result =
        new ProcessResult(TerminationReason.EXITED, 0, c.expected, "", values[0], values[1]);
    return Optional.of(Grader.grade(program, c, result).markCached());
  }

  @Override
  public void recordRun(Executable program, RunResult run) {
    boolean isSlowPass = !run.hasFailed() && !run.isBorderline() && run.millis >= MIN_CACHED_MILLIS;
    if (isSlowPass && run.isFresh() && isCacheable(program, run.testCase)) {
      cache.put(computeKey(program, run.testCase), run.millis + " " + run.peakMb);
    }
  }

  private boolean isCacheable(Executable program, Case c) {
    return cachesRuns
        && program.source != null
        && c.expected != null
        && c.mayBeHarderThanBoj()
        && !program.usesRandomNumbers();
  }

  private UUID computeKey(Executable program, Case c) {
    String conditions =
        program.getToolchainId()
            + " "
            + program.limits.millis
            + " "
            + program.limits.memoryMb
            + " "
            + tolerance;
    return Text.computeDigest(
        "passed", conditions, program.source.text, c.origin.orElseThrow().digest().toString());
  }

  @Override
  public void suspend() {
    registry.stopIdleWorkers();
    cache.flush();
  }

  @Override
  public void close() {
    registry.close();
    cache.flush();
  }
}
