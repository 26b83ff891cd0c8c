package boj.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds testlib.h, the header that most validators, generators and checkers in C++ include. */
public final class Testlib {
  /** Where testdata keeps its one copy, and the public checkout its own. */
  public static final String DIRECTORY = "third_party/testlib";

  public static final String HEADER = "testlib.h";

  private Testlib() {}

  /**
   * Returns the one in the first directory, or else the shared one in or above any of the
   * directories.
   */
  public static Optional<Path> find(Path... directories) {
    List<Path> sites = new ArrayList<>(List.of(directories[0].resolve(HEADER)));
    for (Path directory : directories) {
      for (Path up = directory.toAbsolutePath().normalize(); up != null; up = up.getParent()) {
        sites.add(up.resolve(DIRECTORY).resolve(HEADER));
      }
    }
    return sites.stream().filter(Files::isRegularFile).findFirst();
  }
}
