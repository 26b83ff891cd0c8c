package boj.scaffold;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The list of problems in src/README.md. It only ever gains a row, so the user may write in it. */
final class ProblemIndex {
  private static final String HEAD = "| BOJ | Title | Solution |\n|---|---|---|\n";
  private static final Pattern ROW = Pattern.compile("(?m)^\\|\\s*\\[(\\d{1,9})\\]\\(.*\\R?");

  private static final Pattern TABLE = Pattern.compile("(?m)(?:^\\|.*\\R)++");

  private ProblemIndex() {}

  /**
   * Finds the index by its header or, if the user has changed that, by the rows that it came with.
   */
  private static Optional<MatchResult> findTable(String text) {
    return Stream.of(
            "\\A\\|\\s*BOJ\\s*\\|\\s*Title\\s*\\|\\s*Solution",
            "\\]\\(boj\\d",
            "(?m)^\\|\\s*\\[(11559|16928)\\]")
        .map(Pattern::compile)
        .flatMap(mark ->
            TABLE.matcher(text).results().filter(table -> mark.matcher(table.group()).find()))
        .findFirst();
  }

  /** The row goes above the first one with a higher number. */
  static String insertRow(String index, String number, String title) {
    String lineBreak = index.contains("\r\n") ? "\r\n" : "\n";
    String text = index.isEmpty() || index.endsWith("\n") ? index : index + lineBreak;
    MatchResult table = findTable(text).orElse(null);
    int site = table == null ? -1 : table.end();
    boolean isPlaced = false;
    Matcher rows =
        table == null ? ROW.matcher("") : ROW.matcher(text).region(table.start(), table.end());
    while (rows.find()) {
      int order = Integer.compare(Integer.parseInt(rows.group(1)), Integer.parseInt(number));
      if (order == 0) return index;
      if (!isPlaced) site = order > 0 ? rows.start() : rows.end();
      isPlaced |= order > 0;
    }
    // A title stays text, whatever Markdown would make of it.
    String plain = title.replaceAll("[\\\\`*_\\[\\]<>|&~$]", "\\\\$0");
    String row =
        String.format(
                "| [%1$s](https://www.acmicpc.net/problem/%1$s) | %2$s | [boj%1$s](boj%1$s/main) |",
                number, plain)
            + lineBreak;
    if (site >= 0) return text.substring(0, site) + row + text.substring(site);
    return text + (text.isEmpty() ? "" : lineBreak) + HEAD.replace("\n", lineBreak) + row;
  }
}
