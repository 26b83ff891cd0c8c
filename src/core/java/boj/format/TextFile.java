package boj.format;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import boj.i18n.JudgeException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A user's file, in any of the encodings that editors on Korean Windows save. */
public final class TextFile {
  public static final String PLAIN = "UTF-8";

  private static final String UNMAPPABLE_CHARACTER = "[?\uFFFD]";

  public final String name;
  public final String text;
  public final String encoding;
  private final byte[] bytes;

  public TextFile(String path) throws JudgeException {
    this(getFileName(resolvePath(path)), read(path));
  }

  public TextFile(String name, byte[] bytes) {
    this.name = name;
    this.bytes = bytes;
    String utf8 = new String(bytes, UTF_8);
    if (utf8.startsWith("\uFEFF")) {
      encoding = "UTF-8 with a BOM";
      text = utf8.substring(1);
    } else if (Arrays.equals(utf8.getBytes(UTF_8), bytes)) {
      encoding = PLAIN;
      text = utf8;
    } else if (bytes[0] == (byte) 0xFF || bytes[0] == (byte) 0xFE) {
      encoding = "UTF-16";
      text = new String(bytes, UTF_16);
    } else {
      encoding = "CP949";
      text = new String(bytes, Charset.forName("x-windows-949"));
    }
  }

  /** Returns a copy with {@code otherText}, and the same name and encoding. */
  public TextFile withText(String otherText) {
    return new TextFile(this, otherText);
  }

  private TextFile(TextFile original, String text) {
    name = original.name;
    encoding = original.encoding;
    this.text = text;
    bytes = text.getBytes(UTF_8);
  }

  /** Returns the file's original bytes. */
  public byte[] getBytes() {
    return bytes.clone();
  }

  /** Reads the name through a URI, which keeps its bytes even under an ASCII locale. */
  private static String getFileName(Path file) {
    return file.toUri().getPath().replaceFirst("(?s).*/", "");
  }

  private static byte[] read(String path) throws JudgeException {
    Path file = resolvePath(path);
    if (!Files.exists(file)) throw new JudgeException("error.no-file", path);
    if (!Files.isRegularFile(file)) throw new JudgeException("error.not-a-file", path);
    try {
      if (Files.size(file) <= 1024 * 1024) return Files.readAllBytes(file);
    } catch (IOException e) {
      throw new JudgeException("error.unreadable", path);
    }
    throw new JudgeException("error.too-big", path);
  }

  /**
   * Resolves {@code typed}. A character that the code page lacks arrives as "?" or U+FFFD, and
   * matches if exactly one file fits.
   */
  public static Path resolvePath(String typed) throws JudgeException {
    try {
      Path path = Path.of(typed);
      if (!typed.matches("(?s).*" + UNMAPPABLE_CHARACTER + ".*") || Files.exists(path)) return path;
    } catch (InvalidPathException e) {
      // It may still match.
    }
    Matcher known = Pattern.compile("[\\p{ASCII}&&[^?]]*[/\\\\]|").matcher(typed);
    known.lookingAt();
    try {
      List<Path> matches = List.of(Path.of(known.group()));
      for (String name : typed.substring(known.end()).split("[/\\\\]")) {
        matches = findMatchingEntries(matches, name);
      }
      if (matches.size() == 1) return matches.get(0);
    } catch (IOException | InvalidPathException e) {
      // Then none matches.
    }
    throw new JudgeException("error.unnameable", typed);
  }

  private static List<Path> findMatchingEntries(List<Path> directories, String name)
      throws IOException {
    String pattern =
        Pattern.quote(name).replaceAll(UNMAPPABLE_CHARACTER, "\\\\E[?\\\\P{ASCII}]\\\\Q");
    List<Path> matches = new ArrayList<>();
    for (Path directory : directories) {
      if (name.matches("\\.*")) matches.add(directory.resolve(name));
      if (!Files.isDirectory(directory)) continue;
      try (Stream<Path> files = Files.list(directory)) {
        files.filter(file -> file.getFileName().toString().matches(pattern)).forEach(matches::add);
      }
    }
    return matches;
  }

  /** Names a line, counted from 1, and quotes it. */
  public String quoteLine(long line) {
    String[] lines = text.split("\r\n|\r|\n");
    if (line < 1 || line > lines.length) return name;
    return name + ":" + line + ": " + Text.abbreviateMiddle(lines[(int) line - 1].trim(), 80);
  }

  /** Reads a file of any size, with LF after every line. */
  public static String readNormalized(Path file) throws IOException {
    return TestCaseFiles.normalizeLineEndings(new TextFile("", Files.readAllBytes(file)).text);
  }
}
