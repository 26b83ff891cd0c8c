package boj.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A problem's metadata.yaml, of which only lines of the form "key: value" matter. */
public final class ProblemMetadata {
  /** A key of ours that cannot be read. */
  public static final class InvalidValueException extends IOException {
    private static final long serialVersionUID = 1;

    public final String file;
    public final String key;
    public final String example;

    InvalidValueException(Path file, String key, String example) {
      super(
          file
              + ": "
              + key
              + " needs a value such as "
              + example
              + ", on one line that starts with \""
              + key
              + ": \"");
      this.file = file.toString();
      this.key = key;
      this.example = example;
    }
  }

  /** Each key, the pattern of its value, and an example. */
  private static final String[][] KEYS = {
    {"timeLimitMs", "\\d{1,7}", "1000"},
    {"memoryLimitMb", "\\d{1,5}", "256"},
    {"javaTimeLimitMs", "\\d{1,7}", "3000"},
    {"javaMemoryLimitMb", "\\d{1,5}", "512"},
    {"extraTime", "true|false", "false"},
    {"tolerance", "\\d*\\.?\\d+([eE][+-]?\\d{1,2})?", "1e-9"},
    {"isSpecialJudge", "true|false", "true"},
    {"outputOnly", "true|false", "true"}
  };

  private static final Pattern TITLE = Pattern.compile("(?m)^title:[ \t]*(['\"]?)(.+?)\\1[ \t]*$");

  private final Map<String, String> values = new HashMap<>();
  private final StringBuilder texts = new StringBuilder();

  private ProblemMetadata() {}

  /** Each key comes from the first of the directories that gives it. */
  public static ProblemMetadata of(List<Path> directories) throws IOException {
    ProblemMetadata metadata = new ProblemMetadata();
    for (Path directory : directories) {
      Path file = directory.resolve("metadata.yaml");
      if (!Files.exists(file)) continue;
      String text = new String(Files.readAllBytes(file), UTF_8).replace("\uFEFF", "");
      // In UTF-16 no key would be found, and the limits would be dropped without a word.
      if (text.contains("\0")) throw new IOException(file + " is not UTF-8: save it as UTF-8");
      metadata.texts.append(text).append('\n');
      for (String[] key : KEYS) metadata.read(file, text, key[0], key[1], key[2]);
    }
    return metadata;
  }

  /**
   * Reads {@code key} from {@code text}. Any other spelling or layout of it is an error, so that no
   * limit is ignored.
   */
  private void read(Path file, String text, String key, String pattern, String example)
      throws InvalidValueException {
    String anySpelling = key.replaceAll("[A-Z]", "[ _-]?$0");
    Pattern mention =
        Pattern.compile("(?i)([\\s\\p{Z}-]*|\\s*\\{(.*,)?\\s*)['\"]?" + anySpelling + "\\b.*");
    Pattern entry =
        Pattern.compile(
            "\\s*(['\"]?)" + key + "\\1\\s*:\\s*(['\"]?)(?<value>" + pattern + ")\\2\\s*(#.*)?");
    Set<String> actual = new HashSet<>();
    for (String line : text.split("\\R")) {
      if (!mention.matcher(line).matches()) continue;
      Matcher found = entry.matcher(line);
      if (found.matches()) actual.add(found.group("value"));
      if (!found.matches() || actual.size() > 1) {
        throw new InvalidValueException(file, key, example);
      }
    }
    if (key.equals("tolerance")
        && actual.stream().anyMatch(value -> Double.parseDouble(value) >= 1)) {
      throw new InvalidValueException(file, key, example + " (< 1)");
    }
    // A limit of 0 is not known, and must not hide that of the next directory.
    if (!key.equals("tolerance")) actual.removeIf(value -> value.matches("0+"));
    actual.forEach(value -> values.putIfAbsent(key, value));
  }

  /** Returns the limits before any bonus. The arguments are the defaults for missing keys. */
  public ResourceLimits getLimits(int unstatedMillis, int unstatedMb) {
    ResourceLimits limits =
        new ResourceLimits(
            getInteger("timeLimitMs", unstatedMillis),
            getInteger("memoryLimitMb", unstatedMb),
            ResourceLimits.MAX_OUTPUT_MB * 1024);
    limits.extraTime = !"false".equals(values.get("extraTime"));
    limits.javaMillis = getInteger("javaTimeLimitMs", 0);
    limits.javaMb = getInteger("javaMemoryLimitMb", 0);
    return limits;
  }

  private int getInteger(String key, int unstated) {
    int number = Integer.parseInt(values.getOrDefault(key, "0"));
    return number == 0 ? unstated : number;
  }

  /** Returns null if there is no tolerance. */
  public BigDecimal getTolerance() {
    return values.containsKey("tolerance") ? new BigDecimal(values.get("tolerance")) : null;
  }

  /**
   * Returns whether an output that differs from the answer, beyond any tolerance, may still be
   * right.
   */
  public boolean needsChecker() {
    return "true".equals(values.get("isSpecialJudge")) && getTolerance() == null;
  }

  public boolean hasNoInput() {
    return "true".equals(values.get("outputOnly"));
  }

  public Optional<String> getTitle() {
    Matcher title = TITLE.matcher(texts);
    return title.find() ? Optional.of(title.group(2)) : Optional.empty();
  }

  /** Returns whether the map "codes" pins this file to PyPy. */
  public boolean requiresPyPy(String name) {
    return Pattern.compile(Pattern.quote(name) + " *: *.?pypy").matcher(texts).find();
  }
}
