package boj.format;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A stored case. Its files are read when asked for, so that a bad one spoils no other. */
public final class TestCaseFiles {
  /** As in a.in, a.OUT, a.ans and a.in.txt. */
  private static final Pattern ENDING = Pattern.compile("(?is)(.+)\\.(in|out|ans)(\\.[^.]*)?");

  /** A public directory also has inputs such as testcase_1, whose answer is testcase_1.out. */
  private static final String BARE_INPUT = "(?is)testcase.*";

  public final String name;
  private Path inputFile;
  private Path answerFile;

  private TestCaseFiles(String name) {
    this.name = name;
  }

  /** Returns one for each name that an input or an answer has, in order of name. */
  public static List<TestCaseFiles> listCases(Path directory) throws IOException {
    if (!Files.isDirectory(directory)) return new ArrayList<>();
    Map<String, TestCaseFiles> cases = new TreeMap<>();
    try (Stream<Path> files = Files.list(directory)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().collect(toList())) {
        String name = file.getFileName().toString();
        Matcher extension = ENDING.matcher(name);
        // macOS leaves a hidden "._a.in" beside an "a.in" on some disks.
        if (name.startsWith(".")) continue;
        if (extension.matches()) {
          if (SourceType.isSupported(name) && extension.group(2).equalsIgnoreCase("in")) continue;
          String stem = extension.group(1) + (extension.group(3) == null ? "" : extension.group(3));
          cases
              .computeIfAbsent(stem, TestCaseFiles::new)
              .addFile(file, extension.group(2).equalsIgnoreCase("in"));
        } else if (name.matches(BARE_INPUT) && !SourceType.isSupported(name)) {
          cases.computeIfAbsent(name, TestCaseFiles::new).addFile(file, true);
        }
      }
    }
    return new ArrayList<>(cases.values());
  }

  /** Returns the case of an input of any name, or of what a fixed generator of this name prints. */
  public static TestCaseFiles of(Path input) throws IOException {
    String name = input.getFileName().toString();
    TestCaseFiles alone = new TestCaseFiles(name);
    alone.inputFile = input;
    for (TestCaseFiles c : listCases(input.toAbsolutePath().getParent())) {
      if (c.inputFile != null && c.inputFile.endsWith(input.getFileName())) return c;
      if (c.inputFile == null && c.name.equals(name)) alone.answerFile = c.answerFile;
    }
    return alone;
  }

  /** Sets the input or the answer file. An .out sorts after an .ans, and so replaces it. */
  private void addFile(Path file, boolean isInput) {
    if (isInput) inputFile = file;
    else answerFile = file;
  }

  public Optional<Path> getInputFile() {
    return Optional.ofNullable(inputFile);
  }

  public Optional<Path> getAnswerFile() {
    return Optional.ofNullable(answerFile);
  }

  /**
   * Returns whether it is half of a plain pair. Any other lone file may be meant for the checker
   * alone.
   */
  public boolean isUnpaired() {
    Path file = inputFile == null ? answerFile : inputFile;
    return (inputFile == null || answerFile == null)
        && file.toString().matches("(?s).*\\.(in|out)")
        && !SourceType.isSupported(name);
  }

  /** Returns the input without a BOM, and with LF after every line. */
  public String readInput() throws IOException {
    return read(inputFile, ".in");
  }

  public String readExpected() throws IOException {
    return read(answerFile, ".out");
  }

  /** Returns {@code text} with LF after every line, as BOJ would send it. */
  public static String normalizeLineEndings(String text) {
    String lines = text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
    return lines.isEmpty() || lines.endsWith("\n") ? lines : lines + "\n";
  }

  private String read(Path file, String extension) throws IOException {
    if (file == null) {
      throw new IOException(name + extension + " is missing: a case is an .in and an .out");
    }
    return TextFile.readNormalized(file);
  }
}
