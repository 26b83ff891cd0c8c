package boj.process;

import boj.i18n.JudgeException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The temporary directory and the processes of one check. Closing it, or Ctrl-C, removes them all.
 */
public final class Workspace implements AutoCloseable {
  private static final long MIN_FREE_BYTES = 8 * 1024 * 1024;
  private static final Set<Workspace> OPEN = ConcurrentHashMap.newKeySet();

  private static volatile boolean stopping;

  static {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> {
              stopping = true;
              OPEN.forEach(Workspace::close);
            }));
  }

  public final Path rootDirectory;

  public Workspace() throws JudgeException {
    if (stopping) throw new JudgeException("error.interrupted");
    try {
      rootDirectory = Files.createTempDirectory("judge-").toAbsolutePath();
    } catch (IOException e) {
      throw createTempDirectoryError();
    }
    OPEN.add(this);
  }

  /** After Ctrl-C runs fail because their files are gone, which says nothing of the solution. */
  public static boolean isStopping() {
    return stopping;
  }

  /** Throws if the disk is nearly full, since a failure is then not the submission's. */
  public void requireFreeDiskSpace() throws JudgeException {
    if (rootDirectory.toFile().getUsableSpace() < MIN_FREE_BYTES) throw createTempDirectoryError();
  }

  private static JudgeException createTempDirectoryError() {
    return new JudgeException("error.temp", System.getProperty("java.io.tmpdir"));
  }

  /** Deletes what is in a directory, as far as it can. */
  public static void clearDirectory(File rootDirectory) {
    File[] files = rootDirectory.listFiles();
    for (File file : files == null ? new File[0] : files) {
      if (!Files.isSymbolicLink(file.toPath())) clearDirectory(file);
      file.delete();
    }
  }

  @Override
  public synchronized void close() {
    boolean interrupted = Thread.interrupted();
    // A slot may still be starting its next run, until the directory has gone.
    for (int attempt = 0; attempt < 20 && Files.exists(rootDirectory); attempt++) {
      ProcessRunner.killWorkspaceProcesses(rootDirectory);
      clearDirectory(rootDirectory.toFile());
      rootDirectory.toFile().delete();
    }
    ProcessRunner.killWorkspaceProcesses(rootDirectory);
    OPEN.remove(this);
    if (interrupted) Thread.currentThread().interrupt();
  }
}
