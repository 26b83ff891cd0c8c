package boj.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Arrays.asList;
import static java.util.stream.Collectors.toList;

import boj.format.ResourceLimits;
import boj.format.Text;
import boj.format.TextFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Builds a problem's own programs, and keeps what is compiled in the user's cache directory. */
public final class BuildCache {

  private static final String CHECKSUM = "checksum";

  private final DiskCache cache;

  public BuildCache(DiskCache cache) {
    this.cache = cache;
  }

  /**
   * Builds {@code source} with no bonus on {@code limits}. {@code directory} holds only its
   * dependencies. {@code sanitized} applies to C and C++.
   */
  public Executable build(TextFile source, ResourceLimits limits, Path directory, boolean sanitized)
      throws CompileException, IOException, InterruptedException {
    Executable program = restoreOrBuild(source, limits, directory, sanitized);
    program.isJuryProgram = true;
    return program;
  }

  private Executable restoreOrBuild(
      TextFile source, ResourceLimits limits, Path directory, boolean sanitized)
      throws CompileException, IOException, InterruptedException {
    Language language = Language.of(source.name);
    if (language == Language.PYTHON || language == Language.JAVASCRIPT) {
      return language.buildWithLimits(source, limits, directory);
    }
    boolean isNative = language.isNative();
    List<String> files = isNative ? asList("Main.exe", "host") : List.of(JavaExecutable.JAR);
    Path entry = cache.resolveEntry(language + "-" + computeKey(source, directory, sanitized));
    if (restore(files, entry, directory)) {
      return isNative
          ? new NativeExecutable(source, limits, directory)
          : new JavaExecutable(source, limits);
    }
    Executable program =
        isNative
            ? NativeExecutable.buildJuryProgram(
                source, limits, directory, sanitized, new PrecompiledHeaders(cache))
            : language.buildWithLimits(source, limits, directory);
    store(files, directory, entry);
    return program;
  }

  /** Returns a digest of the source, its dependencies, the compiler and the flags. */
  private static UUID computeKey(TextFile source, Path directory, boolean sanitized)
      throws IOException, InterruptedException {
    List<Object> parts = new ArrayList<>(List.of(source.text));
    try (Stream<Path> files = Files.walk(directory)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        Collections.addAll(parts, directory.relativize(file), computeChecksum(List.of(file)));
      }
    }
    Language language = Language.of(source.name);
    if (language.isNative()) {
      parts.add(
          ToolInvocation.queryOutput(
              directory, NativeExecutable.findCompiler(language, directory), "--version"));
      parts.add(NativeCompiler.FLAGS + NativeExecutable.getJuryFlags(source, sanitized));
      parts.add(Text.readResource(ToolInvocation.class, "host.c"));
    } else {
      parts.add(System.getProperty("java.version"));
      if (language == Language.KOTLIN) {
        parts.add(KotlinCompiler.runKotlinc(directory, "-version").output);
      }
    }
    parts.add(System.getProperty("os.name") + System.getProperty("os.arch"));
    return Text.computeDigest(parts.toString());
  }

  /** Copies {@code files} from {@code entry}. Returns false if the entry is missing or corrupt. */
  private static boolean restore(List<String> files, Path entry, Path directory)
      throws IOException {
    List<Path> copies = files.stream().map(directory::resolve).collect(toList());
    try {
      for (String name : files) Files.copy(entry.resolve(name), directory.resolve(name));
      if (Files.readAllLines(entry.resolve(CHECKSUM)).contains(computeChecksum(copies))) {
        copies.forEach(copy -> copy.toFile().setExecutable(true));

        return true;
      }
    } catch (IOException e) {
      // It is built again.
    }
    for (Path copy : copies) Files.deleteIfExists(copy);
    return false;
  }

  /** Another check may see half of an entry, and then finds that its checksum is wrong. */
  private void store(List<String> files, Path directory, Path entry) {
    try {

      List<Path> built = files.stream().map(directory::resolve).collect(toList());
      for (Path file : built) {
        DiskCache.write(entry.resolve(file.getFileName()), Files.readAllBytes(file));
      }
      DiskCache.write(entry.resolve(CHECKSUM), computeChecksum(built).getBytes(UTF_8));
      cache.evictEntries();
    } catch (IOException | UncheckedIOException e) {
      // Without a cache, the next check is only slower.
    }
  }

  private static String computeChecksum(List<Path> files) throws IOException {
    CRC32 sum = new CRC32();
    for (Path file : files) sum.update(Files.readAllBytes(file));
    return Long.toHexString(sum.getValue());
  }
}
