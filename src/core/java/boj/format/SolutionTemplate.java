package boj.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The Main.java that a new problem starts with. */
public final class SolutionTemplate {
  public static final String MAIN =
      String.join(
          "\n",
          "import java.io.*;",
          "import java.util.*;",
          "",
          "public class Main {",
          "    public static void main(String[] args) throws IOException {",
          "        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));",
          "        StringBuilder out = new StringBuilder();",
          "",
          "        // Read the input with in.readLine(), and append the answer to out.",
          "",
          "        System.out.print(out);",
          "    }",
          "}",
          "");

  private SolutionTemplate() {}

  /** The file in a module that holds the digest of the template that the user chose. */
  public static final String DIGEST_FILE = ".template";

  /** Ignores white space, which an editor or git may change. */
  public static String computeDigest(String text) {
    return Text.computeDigest(text.replaceAll("\\s", "")).toString();
  }

  /** Returns whether {@code file}, in a module's main directory, is still the template. */
  public static boolean isUntouched(Path file) throws IOException {
    String digest = computeDigest(TextFile.readNormalized(file));
    Path recorded = file.toAbsolutePath().getParent().resolveSibling(DIGEST_FILE);
    return digest.equals(computeDigest(MAIN))
        || (Files.exists(recorded) && Files.readString(recorded).strip().equals(digest));
  }
}
