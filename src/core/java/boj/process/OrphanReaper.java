package boj.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A process that ends the checker's other processes if the checker is killed outright, when no
 * shutdown hook runs. It reads their ids on its stdin, which ends when the checker does.
 */
final class OrphanReaper {
  private static PrintStream ids;

  private OrphanReaper() {}

  static synchronized void watchProcess(long id) throws IOException {
    if (ids == null) {
      String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
      ProcessBuilder reaper =
          new ProcessBuilder(
              java,
              "-Xint",
              "-Xmx16m",
              "-XX:+UseSerialGC",
              "-XX:-UsePerfData",
              "-cp",
              ClassPath.locate(OrphanReaper.class).toString(),
              OrphanReaper.class.getName());
      // A user's -Xms would be over its heap, and it would not start.
      reaper.environment().keySet().removeIf(name -> name.matches(".*JAVA.*OPTIONS"));
      ids = new PrintStream(reaper.start().getOutputStream(), true, UTF_8);
    }
    ids.println(id);
  }

  /** A handle knows when its process started, so it cannot end another that got the same id. */
  public static void main(String[] args) throws IOException {
    List<ProcessHandle> handles = new ArrayList<>();
    BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String id; (id = lines.readLine()) != null; ) {
      handles.removeIf(handle -> !handle.isAlive());
      ProcessHandle.of(Long.parseLong(id)).ifPresent(handles::add);
    }
    for (ProcessHandle handle : handles) {
      if (!handle.isAlive()) continue;
      List<ProcessHandle> descendants = handle.descendants().toList();
      handle.destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
  }
}
