package boj.process;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;

/** Locates compiled classes, so that a new JVM can be started on them. */
public final class ClassPath {
  private ClassPath() {}

  /** Returns the jar or the directory from which {@code type} was loaded. */
  public static Path locate(Class<?> type) throws IOException {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IOException(e.getMessage(), e);
    }
  }
}
