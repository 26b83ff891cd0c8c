package judge.cli;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Waits for changes in a repository's solutions and cases. It blocks, and uses no CPU in between.
 */
final class SaveMonitor implements AutoCloseable {
  /** One save is several events, as when an editor writes a new file and renames it. */
  private static final int QUIET_MILLIS = 25;

  private final WatchService service = FileSystems.getDefault().newWatchService();
  private final Set<Path> directories = new HashSet<>();
  private final DirectoryLister lister;

  /**
   * Lists the directories to watch. It is asked again after each change, which may have created
   * one.
   */
  interface DirectoryLister {
    List<Path> listDirectories() throws IOException;
  }

  SaveMonitor(DirectoryLister lister) throws IOException {
    this.lister = lister;
    registerNewDirectories();
  }

  /** Returns the absolute paths that were created, modified or deleted, the latest last. */
  SequencedSet<Path> awaitChanges() throws IOException, InterruptedException {
    SequencedSet<Path> changed = new LinkedHashSet<>();
    for (WatchKey key = service.take();
        key != null;
        key = service.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS)) {
      Path directory = (Path) key.watchable();
      for (WatchEvent<?> event : key.pollEvents()) {
        // After an overflow, any file of the directory may have changed.
        (event.context() instanceof Path name
                ? List.of(directory.resolve(name))
                : listFiles(directory))
            .forEach(changed::addLast);
      }
      if (!key.reset()) directories.remove(directory);
    }
    // A file may have been written before its directory was registered.
    for (Path directory : registerNewDirectories()) listFiles(directory).forEach(changed::addLast);
    return changed;
  }

  private List<Path> registerNewDirectories() throws IOException {
    List<Path> added = new ArrayList<>();
    for (Path listed : lister.listDirectories()) {
      Path directory = listed.toAbsolutePath().normalize();
      if (directories.contains(directory)) continue;
      try {
        directory.register(
            service,
            StandardWatchEventKinds.ENTRY_CREATE,
            StandardWatchEventKinds.ENTRY_MODIFY,
            StandardWatchEventKinds.ENTRY_DELETE);
      } catch (IOException e) {
        if (Files.isDirectory(directory)) throw e;
        continue; // Its parent reports it when it is created.
      }
      directories.add(directory);
      added.add(directory);
    }
    return added;
  }

  private static List<Path> listFiles(Path directory) {
    try (Stream<Path> files = Files.list(directory)) {
      return files.toList();
    } catch (IOException e) {
      return List.of(); // It has been deleted since.
    }
  }

  @Override
  public void close() throws IOException {
    service.close();
  }
}
