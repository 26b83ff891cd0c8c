package boj.jury;

import static java.nio.charset.StandardCharsets.UTF_8;

import boj.format.Text;
import boj.grading.ExecutionSlot;
import boj.grading.RunResult;
import boj.grading.WorkerAuditor;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import boj.language.CompileException;
import boj.language.Executable;
import boj.language.Language;
import boj.process.TerminationReason;
import boj.process.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import judge.Case;

/** One of a problem's own programs: a generator, a reference solution, a checker or a validator. */
public final class JuryProgram implements AutoCloseable {
  interface Builder {
    Executable build(Path directory) throws CompileException, IOException, InterruptedException;
  }

  private static final int CHECKER_MILLIS_PER_MB = 2000;

  public final String name;
  public final Path file;

  public final WorkerAuditor auditor = new WorkerAuditor();
  private final FutureTask<Executable> build;
  private final Executor builders;
  private final Workspace workspace = new Workspace();
  private final Queue<ExecutionSlot> idle = new ConcurrentLinkedQueue<>();
  private final AtomicInteger slotCount = new AtomicInteger();

  JuryProgram(String name, Path file, Builder builder, Executor builders) throws IOException {
    this.builders = builders;
    this.name = name;
    this.file = file;
    build = new FutureTask<>(() -> builder.build(workspace.rootDirectory));
  }

  public Language getLanguage() {
    return Language.of(ProblemPackage.getFileName(file));
  }

  /**
   * Starts the build on the registry's executor, so that the end of one submission's check cannot
   * interrupt it.
   */
  public void startBuild() {
    if (!build.isDone()) builders.execute(build);
  }

  /** Builds it, unless that is done or under way. Gives the reason if it cannot be run. */
  public Optional<Message> awaitBuildError() throws InterruptedException {
    startBuild();
    try {
      build.get();
      return Optional.empty();
    } catch (ExecutionException e) {
      Throwable cause = e.getCause();
      if (cause instanceof IOException) {
        return Optional.of(JudgeException.describeException((IOException) cause));
      }
      Object reason = cause instanceof CompileException error ? error.reason : cause;
      if (reason.toString().matches("(?s).*boost/.*(No such file|not found).*")) {
        return Optional.of(new Message("jury.no-boost"));
      }
      return Optional.of(new Message("jury.no-build", abbreviate(reason.toString())));
    }
  }

  /** Returns the wall-clock timeout for one run of this program, in milliseconds. */
  public long getTimeoutMillis() throws InterruptedException {
    return getExecutable().limits.millis;
  }

  /** Returns {@code millis} plus {@code millisPerMb} for each MB of {@code input}. */
  public static long scaleTimeout(long millis, String input, int millisPerMb) {
    return millis + (long) millisPerMb * input.length() / 1_000_000;
  }

  /** Runs the program on {@code input} in a new process, with a timeout of {@code millis}. */
  public RunResult run(String input, long millis, String... arguments)
      throws IOException, InterruptedException {
    ExecutionSlot slot = acquireSlot();
    try {
      return slot.runInNewProcess(new Case(name, input, null), millis, arguments);
    } finally {
      idle.add(slot);
    }
  }

  /**
   * Runs the program in a worker if possible. A crash there counts only if a new process repeats
   * it.
   */
  public RunResult runInWorker(String input, long millis) throws IOException, InterruptedException {
    ExecutionSlot slot = acquireSlot();
    try {
      Case c = new Case(name, input, null);
      RunResult run = slot.runInWorker(c, millis, auditor);
      return run.hasFailed() && !run.isFresh() && !run.exceededTimeOrMemory()
          ? slot.runInNewProcess(c, millis)
          : run;
    } finally {
      idle.add(slot);
    }
  }

  /** Writes each of {@code texts} to a file, and runs the program with those paths as arguments. */
  RunResult runOnFiles(String... texts) throws IOException, InterruptedException {
    Path files = Files.createTempDirectory(workspace.rootDirectory, "files");
    String[] names = new String[texts.length];
    for (int i = 0; i < texts.length; i++) {
      Files.write(files.resolve("" + i), texts[i].getBytes(UTF_8));
      names[i] = "../" + files.getFileName() + "/" + i;
    }
    try {
      return run(
          "",
          scaleTimeout(getTimeoutMillis(), String.join("", texts), CHECKER_MILLIS_PER_MB),
          names);
    } finally {
      Workspace.clearDirectory(files.toFile());
      files.toFile().delete();
    }
  }

  void stopIdleWorkers() {
    for (int count = idle.size(); count > 0; count--) {
      ExecutionSlot slot = idle.poll();
      if (slot == null) return;
      slot.stopWorker();
      idle.add(slot);
    }
  }

  private ExecutionSlot acquireSlot() throws IOException, InterruptedException {
    ExecutionSlot slot = idle.poll();
    return slot != null
        ? slot
        : new ExecutionSlot(getExecutable(), workspace, slotCount.incrementAndGet());
  }

  private Executable getExecutable() throws InterruptedException {
    try {
      return build.get();
    } catch (ExecutionException e) {
      throw new IllegalStateException(name + " is run, although it was not built", e);
    }
  }

  /** Returns how {@code run} failed on the input named {@code inputName}. */
  public Message describeFailure(String inputName, RunResult run) {
    Message how =
        exceededLimit(run)
            ? new Message("jury.limit", name, run.describeLimit())
            : new Message("jury.crashed", name, run.exitStatus, extractErrorText(run));
    return new Message("jury.on", inputName, how);
  }

  public static boolean exceededLimit(RunResult run) {
    return run.terminationReason != TerminationReason.EXITED || run.exceededTimeOrMemory();
  }

  public static String extractErrorText(RunResult run) {
    return abbreviate(run.crash.exception.isEmpty() ? run.stderr : run.crash.exception);
  }

  public static String abbreviate(String words) {
    return Text.normalizeSpaces(Text.abbreviateMiddle(words, 100));
  }

  @Override
  public void close() {
    build.cancel(true);
    workspace.close();
  }
}
