package boj.process;

import boj.format.ResourceLimits;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A process of the solution's, which is stopped if a run takes too much time or memory. */
public final class MonitoredProcess {
  /** On Windows, a process that is ended as it starts can leave a process of its own behind. */
  static final int GRACE_MILLIS = File.separatorChar == '/' ? 0 : 2000;

  /** No run fills the memory faster than this, and on macOS a look costs a process. */
  private static final int POLL_INTERVAL_MILLIS = 50;

  private static final ExecutorService THREADS =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().factory());

  public final Process process;
  private final MemoryPolicy memoryPolicy;
  private final ResourceLimits limits;

  private long seenMb;
  private long millis;
  private volatile TerminationReason terminationReason = TerminationReason.EXITED;

  /** Null if stdout is a pipe. */
  private final File outputFile;

  /** Starts {@code builder} as a process of the workspace in {@code workspaceDirectory}. */
  public static MonitoredProcess start(
      ProcessBuilder builder,
      Path workspaceDirectory,
      ResourceLimits limits,
      MemoryPolicy memoryPolicy)
      throws IOException {
    return new MonitoredProcess(
        ProcessRunner.start(builder, workspaceDirectory),
        builder.redirectOutput().file(),
        limits,
        memoryPolicy);
  }

  private MonitoredProcess(
      Process process, File outputFile, ResourceLimits limits, MemoryPolicy memoryPolicy) {
    this.process = process;
    this.outputFile = outputFile;
    this.memoryPolicy = memoryPolicy;
    this.limits = limits;
  }

  /**
   * Waits for a run, and stops a runaway. The result is empty if the run was stopped or its pipe
   * broke. Another thread does the reading, since a pipe that the program has handed to a process
   * of its own stays open after the program has ended.
   */
  public <T> Optional<T> awaitTask(Callable<T> run, long maxMillis) throws InterruptedException {
    long start = System.nanoTime();
    Future<T> result = THREADS.submit(run);
    while (terminationReason == TerminationReason.EXITED) {
      try {
        return Optional.of(result.get(POLL_INTERVAL_MILLIS, TimeUnit.MILLISECONDS));
      } catch (ExecutionException e) {
        break;
      } catch (TimeoutException e) {
        checkLimits(System.nanoTime() - start > TimeUnit.MILLISECONDS.toNanos(maxMillis));
      } finally {
        millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
      }
    }
    return Optional.empty();
  }

  private void checkOutputLimit() {
    if (outputFile != null && outputFile.length() > 1024L * limits.outputKib) {
      stop(TerminationReason.TOO_MUCH_OUTPUT);
    }
  }

  private void checkLimits(boolean isLate) {
    checkOutputLimit();
    long memoryMb = ProcessRunner.readPeakMb(process) - memoryPolicy.idleMb();
    seenMb = Math.max(seenMb, memoryMb);
    // A JVM with a full heap collects garbage for longer than the time limit before it gives up.
    if (memoryMb > limits.memoryMb && (isLate || !memoryPolicy.isSelfLimiting())) {
      stop(TerminationReason.OUT_OF_MEMORY);
    } else if (isLate) {
      stop(TerminationReason.OUT_OF_TIME);
    }
  }

  /** Empties one of its pipes in the background, so that it never blocks on a full one. */
  public Future<?> drainStream(InputStream pipe, BoundedOutputBuffer into) {
    return THREADS.submit(() -> {
      try (InputStream in = pipe) {
        in.transferTo(into);
      }
      return null;
    });
  }

  /** Ending a process closes its pipes, which can block, so no caller waits for that. */
  public synchronized void stop(TerminationReason reason) {
    if (terminationReason == TerminationReason.EXITED) terminationReason = reason;
    THREADS.execute(() -> ProcessRunner.killProcessTree(process));
  }

  /** Describes the last run. A JVM reports no peak, so the sampled one is used. */
  public ProcessResult createResult(int status, String stdout, String stderr) {
    return new ProcessResult(terminationReason, status, stdout, stderr, millis, seenMb)
        .applyReportedUsage(limits);
  }

  /**
   * Waits for the process to exit, or stops it at a limit. Its stdout must be redirected to a file.
   */
  public ProcessResult awaitExit(long timeoutMillis) throws IOException, InterruptedException {
    try {
      BoundedOutputBuffer stderr = BoundedOutputBuffer.ofStderr();
      Future<?> draining = drainStream(process.getErrorStream(), stderr);
      awaitTask(process::waitFor, timeoutMillis);
      int status = process.waitFor();
      awaitEndOfStream(draining);
      checkOutputLimit();
      return createResult(
          status,
          BoundedOutputBuffer.readOutput(outputFile.toPath(), limits.outputKib),
          stderr.decodeText());
    } catch (InterruptedException e) {
      process.waitFor(GRACE_MILLIS, TimeUnit.MILLISECONDS);
      throw e;
    } finally {
      ProcessRunner.killProcessTree(process);
    }
  }

  private static void awaitEndOfStream(Future<?> draining) throws InterruptedException {
    try {
      draining.get(2, TimeUnit.SECONDS);
    } catch (ExecutionException | TimeoutException e) {
      // The pipe of a stopped process is closed, and one that its child inherited stays open.
    }
  }

  public TerminationReason getTerminationReason() {
    return terminationReason;
  }
}
