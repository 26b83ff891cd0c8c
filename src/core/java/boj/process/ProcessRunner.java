package boj.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import boj.i18n.JudgeException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Starts and ends the processes of a check, which is known by its directory. */
public final class ProcessRunner {
  /** Each run may fill the memory limit, so a big machine does not get more. */
  public static final int PARALLELISM = Math.min(4, Runtime.getRuntime().availableProcessors());

  private static final String MARK = "CHECKER_WORKSPACE";
  private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+) kB");
  private static final Map<Process, Path> STARTED = new ConcurrentHashMap<>();

  private ProcessRunner() {}

  public static Process start(ProcessBuilder builder, Path directory) throws IOException {
    builder.environment().put(MARK, directory.getFileName().toString());
    STARTED.keySet().removeIf(process -> !process.isAlive());
    Process process = builder.start();
    STARTED.put(process, directory);
    OrphanReaper.watchProcess(process.pid());
    if (Files.exists(directory)) return process;
    killProcessTree(process); // Ctrl-C came in between.
    throw new JudgeException("error.interrupted");
  }

  /** Ends it and the processes that it started. */
  public static void killProcessTree(Process process) {
    if (!process.isAlive()) return;
    List<ProcessHandle> descendants = process.descendants().toList();
    process.destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
  }

  /** The mark in the environment finds those whose parent has gone. */
  public static void killWorkspaceProcesses(Path directory) {
    for (Process process : STARTED.keySet()) {
      if (!directory.equals(STARTED.get(process))) continue;
      killProcessTree(process);
      process.onExit().join(); // Windows keeps the files of a live process.
    }
    String mark = MARK + "=" + directory.getFileName() + "\0";
    String[] ids = new File("/proc").list((parent, name) -> name.matches("\\d+"));
    for (String id : ids == null ? new String[0] : ids) {
      if (readProcFile(id, "environ").contains(mark)) {
        ProcessHandle.of(Long.parseLong(id)).ifPresent(ProcessHandle::destroyForcibly);
      }
    }
  }

  /**
   * Returns the most memory that it or a descendant has held so far, or 0 where that is not told.
   */
  public static long readPeakMb(Process process) {
    List<Long> ids =
        Stream.concat(process.descendants(), Stream.of(process.toHandle()))
            .map(ProcessHandle::pid)
            .toList();
    if (System.getProperty("os.name").startsWith("Mac")) return readResidentMb(ids);
    long max = 0;
    for (long id : ids) {
      Matcher peak = PEAK.matcher(readProcFile(Long.toString(id), "status"));
      if (peak.find()) max = Math.max(max, Long.parseLong(peak.group(1)) / 1024);
    }
    return max;
  }

  /** Returns the most that one of them holds now, as ps tells it. */
  static long readResidentMb(List<Long> ids) {
    ProcessBuilder ps =
        new ProcessBuilder(
            "ps", "-o", "rss=", "-p", ids.stream().map(Object::toString).collect(joining(",")));
    long maxKib = 0;
    try (Scanner sizes = new Scanner(ps.start().getInputStream(), UTF_8)) {
      while (sizes.hasNextLong()) maxKib = Math.max(maxKib, sizes.nextLong());
    } catch (IOException e) {
      return 0;
    }
    return maxKib / 1024;
  }

  private static String readProcFile(String id, String file) {
    try {
      return new String(Files.readAllBytes(Path.of("/proc", id, file)), ISO_8859_1);
    } catch (IOException e) {
      return "";
    }
  }
}
