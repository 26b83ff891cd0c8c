package judge.loader;

import static java.nio.charset.StandardCharsets.UTF_8;

import boj.format.Text;
import boj.language.DiskCache;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import judge.model.GenerationResult;

/**
 * What a directory's programs have printed, kept from one check to the next. Its entries are named
 * for the content of all those programs. Whatever cannot be read from it is simply worked out
 * again.
 */
final class JuryOutputCache {
  /** Of the compressed texts in memory. */
  private static final int MAX_BYTES = 96 << 20;

  /**
   * A compressed text that is longer gets a file of its own, which is read only when it is needed.
   */
  private static final int MAX_INLINE_BYTES = 64 * 1024;

  interface Computation {
    GenerationResult<String> run() throws IOException, InterruptedException;
  }

  private final DiskCache cache;
  private final Path file;
  private final Path largeDirectory;

  /** Each text is compressed with gzip, whose checksum shows any damage. */
  private final Map<UUID, byte[]> texts = new ConcurrentHashMap<>();

  private final AtomicLong bytes = new AtomicLong();
  private final AtomicInteger clearCount = new AtomicInteger();
  private volatile boolean isChanged;

  JuryOutputCache(DiskCache cache, UUID programs) {
    this.cache = cache;
    file = cache.resolveEntry("CASES-" + programs).resolve("memo");
    largeDirectory = cache.resolveEntry(DiskCache.LARGE_PREFIX + programs);
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      while (true) {
        UUID key = new UUID(in.readLong(), in.readLong());
        int length = in.readInt();
        if (length < 0 || bytes.addAndGet(length) > MAX_BYTES) break;
        byte[] packed = new byte[length];
        in.readFully(packed);
        texts.put(key, packed);
      }
    } catch (IOException e) {
      // The file has ended, or there is none.
    }
  }

  /** Does the work, unless it has been done for this key. A failure is not kept. */
  GenerationResult<String> get(Computation work, String... key)
      throws IOException, InterruptedException {
    UUID digest = Text.computeDigest(key);
    Optional<String> known = find(digest);
    if (known.isPresent()) return GenerationResult.of(known.get());
    GenerationResult<String> result = work.run();
    result.toOptional().ifPresent(text -> put(digest, text));
    return result;
  }

  Optional<String> find(UUID key) {
    byte[] packed = texts.get(key);
    if (packed == null) return Optional.empty();
    try (InputStream in =
        new GZIPInputStream(
            new ByteArrayInputStream(
                packed.length > 0 ? packed : Files.readAllBytes(resolveLargeFile(key))),
            MAX_INLINE_BYTES)) {
      return Optional.of(new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private Path resolveLargeFile(UUID key) {
    return largeDirectory.resolve(key.toString());
  }

  void put(UUID key, String text) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new FastGzipOutputStream(packed)) {
      out.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (packed.size() > MAX_INLINE_BYTES) {
      try {
        DiskCache.write(resolveLargeFile(key), packed.toByteArray());
        packed.reset(); // An empty entry stands for that file.
      } catch (IOException e) {
        return;
      }
    }
    if (bytes.addAndGet(packed.size()) > MAX_BYTES) {
      bytes.addAndGet(-packed.size());
    } else {
      byte[] replaced = texts.put(key, packed.toByteArray());
      if (replaced != null) bytes.addAndGet(-replaced.length);
      isChanged = true;
    }
  }

  /** The usual level takes several times as long on an input of many megabytes. */
  private static final class FastGzipOutputStream extends GZIPOutputStream {
    FastGzipOutputStream(OutputStream out) throws IOException {
      super(out, 8192);
      def.setLevel(Deflater.BEST_SPEED);
    }
  }

  int getClearCount() {
    return clearCount.get();
  }

  void clear() {
    clearCount.incrementAndGet();
    texts.clear();
    bytes.set(0);
    isChanged = true;
  }

  /** The file is replaced in one step, so that another check never sees half of it. */
  synchronized void flush() {
    if (!isChanged) return;
    isChanged = false;
    ByteArrayOutputStream contents = new ByteArrayOutputStream();
    try {
      try (DataOutputStream out = new DataOutputStream(contents)) {
        for (Map.Entry<UUID, byte[]> text : texts.entrySet()) {
          out.writeLong(text.getKey().getMostSignificantBits());
          out.writeLong(text.getKey().getLeastSignificantBits());
          out.writeInt(text.getValue().length);
          out.write(text.getValue());
        }
      }
      DiskCache.write(file, contents.toByteArray());
      cache.evictEntries();
    } catch (IOException | UncheckedIOException e) {
      // Without a cache, the next check is only slower.
    }
  }
}
