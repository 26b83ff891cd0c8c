package judge.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Arrays.asList;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import boj.format.TextFile;
import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.repair.Fix;

/**
 * A fix as a patch of the file's own bytes, here as Latin-1 with one character for each. Nothing is
 * encoded again, because not every byte survives being decoded.
 */
public final class Patch {
  private static final int CONTEXT_LINES = 3;
  private static final String BOM = "\u00EF\u00BB\u00BF";

  /** No character of UTF-8 or CP949 has a byte outside these, so both views have the same words. */
  private static final Pattern WORD = Pattern.compile("[A-Za-z\\P{ASCII}]+");

  private Patch() {}

  /** Returns a patch for git apply, or empty for UTF-16, which git treats as binary. */
  public static Optional<byte[]> of(String path, Fix fix) {
    return fix.file.encoding.equals("UTF-16")
        ? Optional.empty()
        : Optional.of(of(path, fix.file, fix.changes));
  }

  private static byte[] of(String path, TextFile file, List<AbstractDelta<String>> changes) {
    String before = new String(file.getBytes(), ISO_8859_1);
    String bom = before.startsWith(BOM) ? BOM : "";
    List<String> lines =
        new ArrayList<>(asList(before.substring(bom.length()).split("(?<=\n)|(?<=\r)(?!\n)")));
    Map<String, Deque<String>> spellings = new HashMap<>();
    for (AbstractDelta<String> change : changes) {
      Matcher read = WORD.matcher(String.join("\n", change.getSource().getLines()));
      Matcher saved = WORD.matcher(String.join("", splitLines(change, lines)));
      while (read.find() && saved.find()) {
        spellings.computeIfAbsent(read.group(), word -> new ArrayDeque<>()).add(saved.group());
      }
    }
    String lineBreak = before.contains("\r\n") ? "\r\n" : before.contains("\n") ? "\n" : "\r";
    boolean endsOpen = !before.matches("(?s).*[\r\n]");
    if (endsOpen) lines.add(lines.remove(lines.size() - 1) + lineBreak);
    lines.add("");
    for (AbstractDelta<String> change : changes) {
      String added =
          change.getTarget().getLines().stream().map(line -> line + lineBreak).collect(joining());
      Collections.fill(splitLines(change, lines), "");
      int at = change.getSource().getPosition();
      lines.set(at, encodeLines(added, spellings) + lines.get(at));
    }
    String after = bom + String.join("", lines);
    if (endsOpen) after = after.substring(0, after.length() - lineBreak.length());
    String name = new String(path.getBytes(UTF_8), ISO_8859_1) + "\t";
    List<String> old = quoteForGit(before);
    List<String> rows =
        UnifiedDiffUtils.generateUnifiedDiff(
            "a/" + name, "b/" + name, old, DiffUtils.diff(old, quoteForGit(after)), CONTEXT_LINES);
    return (String.join("\n", rows) + "\n").getBytes(ISO_8859_1);
  }

  private static List<String> splitLines(AbstractDelta<String> change, List<String> lines) {
    int first = change.getSource().getPosition();
    return lines.subList(first, first + change.getSource().size());
  }

  private static String encodeLines(String text, Map<String, Deque<String>> spellings) {
    StringBuffer saved = new StringBuffer();
    Matcher word = WORD.matcher(text);
    while (word.find()) {
      Deque<String> known =
          spellings.getOrDefault(word.group(), new ArrayDeque<>(List.of(word.group())));
      word.appendReplacement(saved, known.size() > 1 ? known.poll() : known.peek());
    }
    return word.appendTail(saved).toString();
  }

  /** git knows no line break but LF. */
  private static List<String> quoteForGit(String text) {
    return Stream.of(text.split("(?<=\n)"))
        .map(line ->
            line.endsWith("\n")
                ? line.substring(0, line.length() - 1)
                : line + "\n\\ No newline at end of file")
        .collect(toList());
  }
}
