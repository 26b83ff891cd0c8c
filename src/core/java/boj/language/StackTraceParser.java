package boj.language;

import boj.format.TextFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the last exception in a Java program's stderr, which for a chain of causes is the root. */
final class StackTraceParser {
  private static final Pattern HEADER =
      Pattern.compile(
          "(?:Exception in thread \"[^\"]*\" |^Caused by: |^(?=java\\.[\\w.]+(?:Exception|Error)))(.+)");
  private static final Pattern OWN_FRAME =
      Pattern.compile("^\tat .*\\((?:Submitted|Main)\\.(?:java|kt):(\\d+)\\)");

  private StackTraceParser() {}

  static Crash read(String stderr, TextFile source) {
    if (stderr.isEmpty()) return Crash.ofSignal(0, "");
    String exception = "";
    List<Integer> ownLines = new ArrayList<>();
    for (String line : stderr.split("\r?\n")) {
      Matcher header = HEADER.matcher(line);
      Matcher frame = OWN_FRAME.matcher(line);
      if (header.find()) {
        exception = header.group(1);
        ownLines.clear();
      } else if (frame.find() && source.quoteLine(Long.parseLong(frame.group(1))).contains(":")) {
        // Kotlin numbers the lines of an inlined function past the end of the file.
        ownLines.add(Integer.valueOf(frame.group(1)));
      }
    }
    if (exception.contains("StackOverflowError")) {
      // Where the stack runs out is chance. The calls that filled it are not.
      ownLines = ownLines.subList(ownLines.size() / 2, ownLines.size());
      Collections.sort(ownLines);
    }
    int line = ownLines.isEmpty() ? 0 : ownLines.get(0);
    return new Crash(exception, source, line, stderr.contains("Exception in thread \""), 0);
  }
}
