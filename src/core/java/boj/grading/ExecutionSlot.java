package boj.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import boj.format.ResourceLimits;
import boj.language.Executable;
import boj.language.Profiler;
import boj.process.MachineLoad;
import boj.process.MonitoredProcess;
import boj.process.ProcessResult;
import boj.process.TerminationReason;
import boj.process.Workspace;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import judge.Case;

/** Runs one case at a time, in a working directory of its own that is empty for each. */
public final class ExecutionSlot {
  /** Two measures of an idle machine differ by less than this factor. */
  private static final double MIN_LOAD_INCREASE = 1.5;

  /**
   * A worker's runs are kept for a replay, so it is started anew when they take this many bytes.
   */
  private static final int MAX_HISTORY_BYTES = 32 << 20;

  private static final int BYTES_OF_A_RESULT = 2000;

  private final Executable program;
  private final Workspace workspace;
  private final File directory;
  private final Path stdin;
  private final Path stdout;
  private WorkerProcess worker;

  /** The worker's last run, or null. */
  private RunResult last;

  private long historyBytes;

  public ExecutionSlot(Executable program, Workspace workspace, int number) throws IOException {
    this.program = program;
    this.workspace = workspace;
    directory = Files.createDirectory(workspace.rootDirectory.resolve("slot-" + number)).toFile();
    stdin = workspace.rootDirectory.resolve("stdin-" + number);
    stdout = workspace.rootDirectory.resolve("stdout-" + number);
  }

  /**
   * Runs {@code c} within BOJ's limits. A generated case gets twice as much, to detect a borderline
   * run.
   */
  public RunResult runInNewProcess(Case c) throws IOException, InterruptedException {
    if (!c.mayBeHarderThanBoj()) return runWithScaledTimeout(c, program.limits);
    RunResult result = runWithScaledTimeout(c, program.limits.multiplyBy(2, 1));
    if (result.verdict != Verdict.MEMORY_LIMIT || !program.limits.hasTightMemory()) return result;
    RunResult again = runWithScaledTimeout(c, program.limits.multiplyBy(2, 2));
    again.neededMoreMemory = true;
    return again.isResourceLimitExceeded() ? result : again;
  }

  /** The time limit is stretched as far as the machine is busy before or after the run. */
  private RunResult runWithScaledTimeout(Case c, ResourceLimits limits)
      throws IOException, InterruptedException {
    long millis = (long) limits.millis + program.getStartupMillis();
    double before = MachineLoad.measureSlowdown();
    RunResult result = runInNewProcess(c, limits, (long) (millis * before));
    if (result.verdict != Verdict.TIME_LIMIT) return result;
    double after = MachineLoad.measureSlowdown();
    return after > MIN_LOAD_INCREASE * before
        ? runInNewProcess(c, limits, (long) (millis * after))
        : result;
  }

  /** Runs {@code c} in a new process, with a timeout of {@code millis}. */
  public RunResult runInNewProcess(Case c, long millis, String... arguments)
      throws IOException, InterruptedException {
    // The timeout of a problem's own program grows with the input, and its CPU limit with it.
    ResourceLimits limits = program.limits;
    if (program.isJuryProgram() && millis > limits.millis) {
      limits = limits.multiplyBy(Math.toIntExact(Math.ceilDiv(millis, limits.millis)), 1);
    }
    return runInNewProcess(c, limits, millis, arguments);
  }

  public RunResult runInNewProcess(Case c, ResourceLimits limits, long millis, String... arguments)
      throws IOException, InterruptedException {
    ProcessBuilder builder = program.createProcessBuilder(limits.memoryMb);
    Collections.addAll(builder.command(), arguments);
    return Grader.grade(program, c, execute(builder, c, limits, millis));
  }

  /**
   * Runs {@code c} under {@code profiler} for {@code millis}, and returns the sampled lines in
   * order.
   */
  public List<Integer> sampleLines(Profiler profiler, Case c, long millis)
      throws IOException, InterruptedException {
    String stderr = execute(profiler.builder(), c, program.limits, millis).stderr();
    return profiler
        .samplePattern()
        .matcher(stderr)
        .results()
        .map(sample -> Integer.valueOf(sample.group(1)))
        .toList();
  }

  private ProcessResult execute(ProcessBuilder builder, Case c, ResourceLimits limits, long millis)
      throws IOException, InterruptedException {
    stdin.toFile().delete(); // A new file is quicker than an old one cut short.
    Files.write(stdin, encodeInput(c));
    stdout.toFile().delete();
    resetDirectory();
    // As on BOJ, stdout is a file. At exit, Node drops what it has not yet written to a pipe.
    return start(builder.redirectInput(stdin.toFile()).redirectOutput(stdout.toFile()), limits)
        .awaitExit(millis);
  }

  /**
   * Runs {@code c} in the worker if {@code auditor} allows it and the case is small, and otherwise
   * in a new process.
   */
  public RunResult runInWorker(Case c, long millis, WorkerAuditor auditor)
      throws IOException, InterruptedException {
    if (auditor.usesWorker() && c.isSmall()) {
      Optional<RunResult> result = runInWorker(c, millis);
      if (result.isPresent()) return result.get();
      auditor.recordWorkerFailure();
    }
    return runInNewProcess(c, millis);
  }

  /**
   * Runs {@code c} in this slot's worker, if the program has one. Returns empty if the worker
   * failed.
   */
  public Optional<RunResult> runInWorker(Case c, long millis)
      throws IOException, InterruptedException {
    if (worker == null && program.createWorkerBuilder().isEmpty()) {
      return Optional.of(runInNewProcess(c, millis));
    }
    resetDirectory();
    Optional<ProcessResult> exit = Optional.empty();
    try {
      boolean isReady = worker != null;
      if (!isReady) {
        worker = new WorkerProcess(start(program.createWorkerBuilder().get(), program.limits));
        isReady = worker.awaitReady();
      }
      if (isReady) exit = worker.run(encodeInput(c), millis);
    } finally {
      // After an interrupt, the pending reply would be taken for that of the next input.
      if (exit.isEmpty()) stopWorker();
    }
    if (exit.isEmpty()) return Optional.empty();
    RunResult result = Grader.grade(program, c, exit.get());
    result.isNewProcess = false;
    result.before = last;
    last = result;
    historyBytes += c.input.length() + result.output.length() + BYTES_OF_A_RESULT;
    if (result.isResourceLimitExceeded() || historyBytes > MAX_HISTORY_BYTES) stopWorker();
    return Optional.of(result);
  }

  /**
   * Returns whether a new worker, given the same inputs in the same order, does the same on the
   * last.
   */
  public boolean reproducesInNewWorker(RunResult run, long millis)
      throws IOException, InterruptedException {
    Deque<Case> cases = new ArrayDeque<>();
    for (RunResult each = run; each != null; each = each.before) cases.push(each.testCase);
    stopWorker();
    Optional<RunResult> again = Optional.empty();
    for (Case c : cases) again = runInWorker(c, millis);
    return again.isEmpty() || again.get().isEquivalentTo(run);
  }

  private void resetDirectory() throws IOException {
    Workspace.clearDirectory(directory);
    for (Path file : program.dataFiles) {
      Path copy = directory.toPath().resolve(file);
      Files.createDirectories(copy.getParent());
      Files.copy(workspace.rootDirectory.resolve(file), copy);
    }
  }

  public void stopWorker() {
    if (worker != null) worker.child.stop(TerminationReason.EXITED);
    worker = null;
    last = null;
    historyBytes = 0;
  }

  private MonitoredProcess start(ProcessBuilder builder, ResourceLimits limits) throws IOException {
    builder.environment().put("CHECKER_MILLIS", Integer.toString(limits.millis));
    builder.environment().put("CHECKER_MEMORY_MB", Integer.toString(limits.memoryMb));
    if (builder.directory() == null) builder.directory(directory);
    // The file that stands for /dev/stdin. A worker, which reads requests, writes one of its own.
    builder
        .environment()
        .put("CHECKER_STDIN", stdin + (builder.redirectInput().file() == null ? "-worker" : ""));
    return MonitoredProcess.start(
        builder, workspace.rootDirectory, limits, program.getMemoryPolicy());
  }

  private static byte[] encodeInput(Case c) {
    return c.input.replace("\r\n", "\n").getBytes(UTF_8);
  }
}
