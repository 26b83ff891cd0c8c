package boj.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Reads testcase-ac's list of the problems that cannot be judged through stdin and stdout. */
public final class UnsupportedProblems {
  private UnsupportedProblems() {}

  /** Returns the first key of unsupported.yaml that lists {@code number}, such as "interactive". */
  public static Optional<String> findReason(Path checkout, String number) throws IOException {
    Path file = checkout.resolve("testcase/boj/unsupported.yaml");
    if (!Files.exists(file)) return Optional.empty();
    String reason = null;
    for (String line : Files.readAllLines(file)) {
      String entry = line.replaceAll("#.*|[\\s'\"]", "");
      if (entry.endsWith(":")) reason = entry.substring(0, entry.length() - 1);
      if (entry.equals("-" + number)) return Optional.ofNullable(reason);
    }
    return Optional.empty();
  }
}
