package testkit;

import java.io.ByteArrayInputStream;
import java.io.InputStream;

/** Stdin as it behaves when it is not a file. */
final class Streams {
  private Streams() {}

  /**
   * Returns a stream that yields {@code bytes} one at a time and no end of file, as a console does.
   */
  static InputStream createConsoleStream(byte[] bytes) {
    return new ByteArrayInputStream(bytes) {
      @Override
      public synchronized int read(byte[] into, int offset, int length) {
        if (available() == 0) throw new AssertionError("waited for more after a complete input");
        return super.read(into, offset, 1);
      }
    };
  }

  static InputStream createEndlessStream(String repeated) {
    return new InputStream() {
      private int position;

      @Override
      public int read() {
        return repeated.charAt(position++ % repeated.length());
      }
    };
  }
}
