package boj.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import boj.i18n.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** Small jobs on text. */
public final class Text {
  private static final int MAX_MD5_LENGTH = 64 * 1024;

  private Text() {}

  /** Returns the lines of an input in the official format, where each ends with LF or CRLF. */
  public static String[] splitStrictLines(String input) {
    if (!input.endsWith("\n")) {
      throw new InvalidInputException("invalid.last-line");
    }
    String text = input.replace("\r\n", "\n");
    return text.substring(0, text.length() - 1).split("\n", -1);
  }

  /** Leaves out the middle of a long text. */
  public static String abbreviateMiddle(String text, int each) {
    if (text.length() <= 2 * each) return text;
    return text.substring(0, each) + "..." + text.substring(text.length() - each);
  }

  /**
   * Returns the lines that hold data, read as the two solutions read them: every invisible
   * character is a space, and a first line is a title if its first word starts with a stray, is
   * half made of strays, or is the heading of 16928's page.
   */
  public static List<String> extractDataLines(String saved, String strayPattern) {
    List<String> lines = new ArrayList<>();
    for (String line : saved.split("[\r\n]")) {
      String words = normalizeSpaces(line);
      if (!words.isEmpty()) lines.add(words);
    }
    if (lines.isEmpty()) throw new InvalidInputException("invalid.empty");
    String word = lines.get(0).split(" ")[0];
    boolean halfStrays = 2 * word.replaceAll(strayPattern, "").length() <= word.length();
    return halfStrays || word.matches("16928.*\\D.*:") || word.substring(0, 1).matches(strayPattern)
        ? lines.subList(1, lines.size())
        : lines;
  }

  /** Returns one plain space for each run of invisible characters, and none at the ends. */
  public static String normalizeSpaces(String text) {
    return text.replaceAll("[\\p{Z}\\p{Cc}\\p{Cf}]+", " ").trim();
  }

  /** A long text is first reduced to two checksums, which is many times as fast as MD5. */
  public static UUID computeDigest(String... texts) {
    String joined =
        Stream.of(texts)
            .map(text ->
                text != null && text.length() > MAX_MD5_LENGTH ? computeChecksums(text) : text)
            .collect(joining("\0"));
    return UUID.nameUUIDFromBytes(joined.getBytes(UTF_8));
  }

  private static String computeChecksums(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    CRC32 first = new CRC32();
    CRC32C second = new CRC32C();
    first.update(bytes);
    second.update(bytes);
    return bytes.length + " " + first.getValue() + " " + second.getValue();
  }

  /** Reads the UTF-8 resource {@code name}, relative to {@code owner}. */
  public static String readResource(Class<?> owner, String name) {
    try (InputStream file = owner.getResourceAsStream(name)) {
      return new String(file.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Properties readProperties(Class<?> owner, String name) {
    Properties properties = new Properties();
    try {
      properties.load(new StringReader(readResource(owner, name)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return properties;
  }

  /** Puts spaces for what the pattern finds, so that the rest keeps its lines and positions. */
  public static String blankMatches(Pattern pattern, String text) {
    return pattern.matcher(text).replaceAll(found -> found.group().replaceAll(".", " "));
  }

  /** Returns the line, counted from 1, of the word that ends at this position. */
  public static int getLineNumber(String text, int end) {
    return text.substring(0, end).split("\r\n|\r|\n").length;
  }
}
