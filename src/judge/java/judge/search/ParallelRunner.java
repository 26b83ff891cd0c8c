package judge.search;

import boj.grading.ExecutionSlot;
import boj.grading.RunResult;
import boj.grading.WorkerAuditor;
import boj.language.CommandExecutable;
import boj.language.Executable;
import boj.process.BoundedOutputBuffer;
import boj.process.ProcessRunner;
import boj.process.ThreadPool;
import boj.process.Workspace;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import judge.Case;
import judge.model.GenerationResult;
import judge.model.ProblemResources;

/**
 * Runs a solution: quickly, on several slots, or in an isolated run. WorkerAuditor compares the
 * two.
 */
public final class ParallelRunner implements ProgramUnderTest, AutoCloseable {
  private static final int SLOT_COUNT = ProcessRunner.PARALLELISM;

  /** What a parallel run gets at first, unless the time limit is less. */
  private static final int INITIAL_TIMEOUT_MILLIS = 1000;

  private static final int MAX_PENDING_RUNS = 16 * SLOT_COUNT;

  private final Executable program;
  private final Workspace workspace;
  private final ProblemResources resources;
  private final int slotCount;
  private final WorkerAuditor auditor = new WorkerAuditor();
  private final ThreadPool threadPool;
  private final BlockingQueue<ExecutionSlot> idle = new ArrayBlockingQueue<>(SLOT_COUNT, true);
  private final AtomicLong fastestMillis = new AtomicLong(Integer.MAX_VALUE);
  private volatile long timeoutMillis;

  public ParallelRunner(Executable program, Workspace workspace, ProblemResources resources)
      throws IOException {
    this.resources = resources;
    this.program = program;
    this.workspace = workspace;
    timeoutMillis = Math.min(INITIAL_TIMEOUT_MILLIS, getTimeoutMillis(program));
    // Two runs of a command share the user's directory, and might write the same file in it.
    slotCount = program instanceof CommandExecutable ? 1 : SLOT_COUNT;
    threadPool = new ThreadPool(slotCount);
    for (int slot = 0; slot < slotCount; slot++) {
      idle.add(new ExecutionSlot(program, workspace, slot));
    }
  }

  @Override
  public void runAll(int count, CaseSupplier cases, Listener listener)
      throws IOException, InterruptedException {
    Queue<Future<GenerationResult<RunResult>>> started = new ArrayDeque<>();
    // Each run that waits holds its input and its answer, which can be many megabytes.
    int ahead =
        program.limits.outputKib > BoundedOutputBuffer.SHORT_OUTPUT_KIB
            ? 2 * slotCount
            : MAX_PENDING_RUNS;
    try {
      for (int next = 0, taken = 0; taken < count; taken++) {
        while (next < count && started.size() < ahead) {
          int index = next++;
          started.add(threadPool.submitTask(() -> cases.get(index).map(this::runInParallel)));
        }
        if (!listener.dispatchResult(ThreadPool.getResult(started.remove()))) return;
      }
    } finally {
      for (Future<?> pending : started) pending.cancel(false);
    }
  }

  private RunResult runInParallel(Case c) throws IOException, InterruptedException {
    Optional<RunResult> cached = resources.findPassedRun(program, c);
    if (cached.isPresent()) return cached.get();
    ExecutionSlot slot = idle.take();
    long start = System.nanoTime();
    try {
      RunResult run = slot.runInWorker(c, timeoutMillis, auditor);
      resources.recordRun(program, run);
      return run;
    } finally {
      fastestMillis.accumulateAndGet(measureElapsedMillis(start), Math::min);
      idle.add(slot);
    }
  }

  @Override
  public RunResult rerunIsolated(RunResult parallelRun) throws IOException, InterruptedException {
    List<ExecutionSlot> all = new ArrayList<>();
    try {
      // Only a failure or a slow run needs the machine to itself.
      boolean isTimed = parallelRun.isResourceLimitExceeded() || parallelRun.isNearTimeLimit();
      while (all.size() < (parallelRun.hasFailed() || isTimed ? slotCount : 1)) {
        all.add(idle.take());
      }
      // A run that has ended soon gets ample time, so that only a slow one can be a time limit.
      ExecutionSlot slot = all.get(0);
      long generousTimeoutMillis = 5 * getTimeoutMillis(program);
      RunResult isolatedRun =
          isTimed
              ? slot.runInNewProcess(parallelRun.testCase)
              : slot.runInNewProcess(parallelRun.testCase, generousTimeoutMillis);
      if (isolatedRun.hasFailed()) workspace.requireFreeDiskSpace();
      boolean differ =
          !parallelRun.isResourceLimitExceeded()
              && !isolatedRun.isResourceLimitExceeded()
              && !parallelRun.isEquivalentTo(isolatedRun);
      // The worker gets the blame only if each of the two ways repeats what it did.
      if (differ
          && (parallelRun.isNewProcess
              || !slot.runInNewProcess(parallelRun.testCase, generousTimeoutMillis)
                  .isEquivalentTo(isolatedRun)
              || !slot.reproducesInNewWorker(parallelRun, generousTimeoutMillis))) {
        return (isolatedRun.hasFailed() ? isolatedRun : parallelRun).markFlaky();
      }
      boolean slow = 2 * isolatedRun.millis > timeoutMillis;
      auditor.compareRuns(parallelRun, isolatedRun, slow);
      if (slow && !isolatedRun.isResourceLimitExceeded()) {
        timeoutMillis = Math.min(2 * isolatedRun.millis, getTimeoutMillis(program));
      }
      resources.recordRun(program, isolatedRun);
      return isolatedRun.withStackOverflowFrom(parallelRun);
    } finally {
      idle.addAll(all);
    }
  }

  @Override
  public boolean isTrusted(RunResult parallelRun) {
    return parallelRun.isCached || auditor.isTrusted(parallelRun);
  }

  /** Makes each later run use a new process. */
  public void disableWorker() {
    auditor.disableWorker();
  }

  @Override
  public boolean hasWorkerMismatch() {
    return auditor.hasWorkerMismatch();
  }

  @Override
  public Executable getExecutable() {
    return program;
  }

  @Override
  public void reduceTimeout() {
    timeoutMillis = Math.min(timeoutMillis, Math.max(200, 10 * fastestMillis.get()));
  }

  private static long measureElapsedMillis(long nanos) {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - nanos);
  }

  private static long getTimeoutMillis(Executable program) {
    return (long) program.limits.millis + program.getStartupMillis();
  }

  @Override
  public void close() {
    threadPool.close();
  }
}
