package boj.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import boj.format.Text;
import boj.format.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Precompiles the large header that a C++ file includes first, once for all problems. gcc itself
 * ignores a precompiled header that does not fit the flags or the source.
 */
public final class PrecompiledHeaders {
  public static final PrecompiledHeaders NONE = new PrecompiledHeaders(null);

  private static final String STANDARD_LIBRARY = "bits/stdc++.h";
  private static final Pattern FIRST_INCLUDE =
      Pattern.compile(
          "(?:\\s|//.*|/\\*(?s:.*?)\\*/)*+#\\s*include\\s*(?:<(bits/stdc\\+\\+\\.h)>|\"(testlib\\.h|backwards\\.h)\")");
  private static final Map<Path, Lock> LOCKS = new ConcurrentHashMap<>();

  private final DiskCache cache;

  public PrecompiledHeaders(DiskCache cache) {
    this.cache = cache;
  }

  /**
   * Links a precompiled header for {@code source} into {@code directory}, and returns the link.
   * Precompiling costs more than it saves in one build, so it starts at the second use.
   */
  Optional<Path> link(NativeCompiler compiler, String flags, TextFile source, Path directory)
      throws InterruptedException {
    Matcher include = FIRST_INCLUDE.matcher(source.text);
    if (cache == null || !include.lookingAt()) return Optional.empty();
    String version = ToolInvocation.queryOutput(directory, compiler.name, "--version");
    if (version == null || !version.contains("Free Software Foundation")) return Optional.empty();
    boolean isStandard = include.group(1) != null;
    Path link =
        directory.resolve(
            (isStandard ? "precompiled/" + STANDARD_LIBRARY : include.group(2)) + ".gch");
    try {
      String headers = isStandard ? STANDARD_LIBRARY : include.group(2) + readHeaders(directory);
      Path entry =
          cache.resolveEntry(
              "HEADER-" + Text.computeDigest(version, compiler.dialect, flags, headers));
      if (!Files.exists(entry.resolve("used"))) {
        Files.createDirectories(entry).resolve("used").toFile().createNewFile();
        return Optional.empty();
      }
      Path header = entry.resolve("header.gch").toAbsolutePath();
      if (!precompile(compiler, flags, include.group(), directory, header)) return Optional.empty();
      Files.createDirectories(link.getParent());
      // Windows allows a symbolic link only to an administrator.
      return Optional.of(
          ToolInvocation.WINDOWS
              ? Files.createLink(link, header)
              : Files.createSymbolicLink(link, header));
    } catch (IOException e) {
      return Optional.empty(); // The build is only slower.
    }
  }

  private static String readHeaders(Path directory) throws IOException {
    StringBuilder texts = new StringBuilder();
    for (Path file : DiskCache.listFiles(directory)) {
      if (file.toString().endsWith(".h")) texts.append(Files.readString(file, ISO_8859_1));
    }
    return texts.toString();
  }

  private boolean precompile(
      NativeCompiler compiler, String flags, String includeLine, Path directory, Path header)
      throws IOException, InterruptedException {
    Lock lock = LOCKS.computeIfAbsent(header, _ -> new ReentrantLock());
    lock.lockInterruptibly();
    try {
      if (Files.exists(header)) return true;
      Files.writeString(
          directory.resolve("first.hpp"),
          includeLine.substring(includeLine.lastIndexOf('#')) + "\n");
      String arguments =
          compiler.dialect
              + NativeCompiler.FLAGS
              + flags
              + " -c -x c++-header first.hpp -o first.out";
      if (!compiler.run(directory, arguments).succeeded) return false;
      DiskCache.write(header, Files.readAllBytes(directory.resolve("first.out")));
      Files.delete(directory.resolve("first.out"));
      cache.evictEntries();
      return true;
    } finally {
      lock.unlock();
    }
  }
}
