package testkit;

import boj.format.RepositoryLayout;
import boj.format.TestCaseFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the project's files, whether Maven or an IDE chose the working directory. */
public final class Repository {
  private Repository() {}

  public static Path resolveTestdata(String id) {
    return getRoot().resolve("testdata").resolve(id);
  }

  public static String readInput(String id, String name) {
    try {
      return TestCaseFiles.of(resolveTestdata(id).resolve(name + ".in")).readInput();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Path resolveSolution(String id) {
    return getRoot().resolve(Path.of("src", "boj" + id, "main", "Main.java"));
  }

  public static Path resolvePage(String id) {
    return getRoot().resolve(Path.of("src", "boj" + id, "README.md"));
  }

  /** Returns the first group of the pattern, on the problem's page. */
  public static String findOnPage(String id, String pattern) throws IOException {
    Matcher match =
        Pattern.compile(pattern).matcher(String.join("\n", Files.readAllLines(resolvePage(id))));
    if (!match.find()) throw new IOException(resolvePage(id) + " has no " + pattern);
    return match.group(1);
  }

  public static String readShortProgram(String id) throws IOException {
    return findOnPage(id, "(?s)```java\n(.*?)```");
  }

  static RepositoryLayout locate() {
    try {
      return RepositoryLayout.locate(System.getenv());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Path getRoot() {
    return locate().root().toAbsolutePath().normalize();
  }
}
