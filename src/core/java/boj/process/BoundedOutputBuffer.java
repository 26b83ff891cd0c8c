package boj.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import boj.format.TextFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps the end of what a program prints, however much that is. */
public final class BoundedOutputBuffer extends ByteArrayOutputStream {
  /** All that a worker can reply, and far more than one number needs. */
  public static final int SHORT_OUTPUT_KIB = 64;

  private static final int MAX_STDERR_BYTES = 256 * 1024;

  private final int max;
  private final Runnable onOverflow;

  private BoundedOutputBuffer(int max, Runnable onOverflow) {
    this.max = max;
    this.onOverflow = onOverflow;
  }

  public static BoundedOutputBuffer ofStdout(int maxKib, Runnable onLimitExceeded) {
    return new BoundedOutputBuffer(maxKib * 1024, onLimitExceeded);
  }

  /** Returns the text of {@code file}, or only its end if it is longer than {@code maxKib}. */
  public static String readOutput(Path file, int maxKib) throws IOException {
    BoundedOutputBuffer tail = ofStdout(maxKib, () -> {});
    try (InputStream in = Files.newInputStream(file)) {
      if (Files.size(file) > tail.max) in.skipNBytes(Files.size(file) - SHORT_OUTPUT_KIB * 512);
      tail.writeBytes(in.readNBytes(tail.max));
    }
    return tail.decodeText();
  }

  public static BoundedOutputBuffer ofStderr() {
    return new BoundedOutputBuffer(MAX_STDERR_BYTES, () -> {});
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    super.write(bytes, offset, length);
    if (count <= max) return;
    int from = count - max / 2;
    while (from < count && buf[from] < 0) from++; // Not in the middle of a character.
    System.arraycopy(buf, from, buf, 0, count - from);
    count -= from;
    onOverflow.run();
  }

  /** Decodes the bytes as UTF-8, or as CP949, which a program on Korean Windows prints. */
  public synchronized String decodeText() {
    TextFile decoded = new TextFile("", toByteArray());
    return decoded.encoding.equals("CP949") ? decoded.text : new String(buf, 0, count, UTF_8);
  }
}
