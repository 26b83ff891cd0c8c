package boj.language;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The checker's part of the user's cache directory. Each entry is a directory of files. */
public final class DiskCache {
  /** Precompiled headers take up to half of it. */
  private static final long MAX_BYTES = 1L << 30;

  /** Starts the name of an entry of large inputs, which is evicted before any other. */
  public static final String LARGE_PREFIX = "LARGE-";

  /**
   * Raise it when the meaning or the layout of an entry changes. Older entries are then evicted.
   */
  private static final int FORMAT_VERSION = 2;

  private final Path home;

  public DiskCache(Path home) {
    this.home = home;
  }

  public DiskCache(Map<String, String> environment) {
    boolean mac = System.getProperty("os.name").startsWith("Mac");
    String usual = System.getProperty("user.home") + (mac ? "/Library/Caches" : "/.cache");
    String chosen =
        environment.getOrDefault("XDG_CACHE_HOME", environment.getOrDefault("LOCALAPPDATA", ""));
    home = Path.of(chosen.isEmpty() ? usual : chosen, "boj-judge");
  }

  /** Returns the directory of an entry, which may not exist. It counts as used now. */
  public Path resolveEntry(String name) {
    Path entry = home.resolve(name + "-v" + FORMAT_VERSION);
    entry.toFile().setLastModified(System.currentTimeMillis());
    return entry;
  }

  /** Replaces {@code file} atomically. An interrupt leaves no partial file. */
  public static void write(Path file, byte[] bytes) throws IOException {
    Path partial = Files.createTempFile(Files.createDirectories(file.getParent()), "", ".part");
    try {
      partial.toFile().deleteOnExit();
      Files.write(partial, bytes, StandardOpenOption.WRITE);
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IllegalStateException shuttingDown) {
      throw new IOException(shuttingDown);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  /** Keeps the entries that were used last. */
  public void evictEntries() throws IOException {
    evictEntries(home, MAX_BYTES);
  }

  static void evictEntries(Path home, long maxBytes) throws IOException {
    Map<Path, Long> used = new HashMap<>();
    for (Path entry : listFiles(home)) used.put(entry, entry.toFile().lastModified());
    long bytes = 0;
    for (Path entry :
        used.keySet().stream()
            .sorted(
                comparing((Path each) -> each.getFileName().toString().startsWith(LARGE_PREFIX))
                    .thenComparing(each -> -used.get(each)))
            .collect(toList())) {
      if (!Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) continue;
      for (Path file : listFiles(entry)) bytes += file.toFile().length();
      if (bytes <= maxBytes) continue;
      for (Path file : listFiles(entry)) Files.deleteIfExists(file);
      Files.deleteIfExists(entry);
    }
  }

  static List<Path> listFiles(Path directory) throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.sorted().collect(toList());
    }
  }
}
