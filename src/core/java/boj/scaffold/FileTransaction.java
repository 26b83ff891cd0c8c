package boj.scaffold;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** Writes files in order, and takes them all back if one cannot be written. */
final class FileTransaction {
  private final MessageBundle words;
  private final Deque<Path> created = new ArrayDeque<>();
  private final Map<Path, byte[]> replaced = new HashMap<>();

  FileTransaction(MessageBundle words) {
    this.words = words;
  }

  /** The directory is made even if no file goes into it. */
  void write(Path directory, Map<Path, byte[]> files) throws IOException {
    try {
      createDirectory(directory);
      for (Path file : files.keySet()) {
        createDirectory(file.getParent());
        byte[] before = Files.exists(file) ? Files.readAllBytes(file) : null;
        replace(file, files.get(file));
        if (before == null) created.push(file);
        else replaced.put(file, before);
      }
    } catch (IOException e) {
      for (Path file : replaced.keySet()) replace(file, replaced.get(file));
      for (Path path : created) Files.deleteIfExists(path);
      throw e;
    }
  }

  /** Replaces {@code file} atomically, so that an interrupted add can be run again. */
  private void replace(Path file, byte[] bytes) throws IOException {
    Path part = file.resolveSibling(".add-problem.part");
    created.push(part);
    part.toFile().deleteOnExit();
    Files.move(Files.write(part, bytes), file, StandardCopyOption.ATOMIC_MOVE);
  }

  private void createDirectory(Path directory) throws IOException {
    if (Files.isDirectory(directory)) return;
    if (Files.exists(directory, LinkOption.NOFOLLOW_LINKS)) {
      throw words.createError("not-a-directory", directory);
    }
    createDirectory(directory.getParent());
    created.push(Files.createDirectory(directory));
  }
}
