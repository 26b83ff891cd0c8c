package boj.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The part of a long text that is worth reading, with nothing in it that is invisible. */
public final class Excerpt {
  /** An input of this size can be read whole. Both of our problems' inputs fit. */
  private static final int SHORT_LINES = 36;

  private static final int SHORT_CHARACTERS = 1000;
  private static final int LINES_OF_A_START = 8;
  private static final int LINES_BEFORE = 2;
  private static final int WIDTH = 80;

  private Excerpt() {}

  public static boolean isShort(String text) {
    return text.length() <= SHORT_CHARACTERS && text.split("\n").length <= SHORT_LINES;
  }

  /** Returns {@code text} whole if it is short, and otherwise its first lines. */
  public static String formatStart(String text) {
    if (!isShort(text)) return formatFirstLines(text);
    return text.replaceFirst("\n\\z", "").replaceAll("[\\p{C}&&[^\t\n]]", "?");
  }

  public static String formatFirstLines(String text) {
    List<String> rows = new ArrayList<>();
    int from = 0;
    for (;
        from < text.length() && rows.size() < LINES_OF_A_START;
        from = findLineEnd(text, from) + 1) {
      rows.add(formatLine(text, from, from));
    }
    if (from < text.length()) rows.add("...");
    return String.join("\n", rows);
  }

  /** Returns the line of the right output, counted from 1, in which the two first differ. */
  public static int getDifferenceLine(OutputComparison comparison) {
    return getLineNumber(comparison.expected, comparison.getExpectedIndex());
  }

  public static String formatExpected(OutputComparison comparison) {
    return formatContext(comparison, comparison.expected, comparison.getExpectedIndex());
  }

  public static String formatActual(OutputComparison comparison) {
    return formatContext(comparison, comparison.actual, comparison.getActualIndex());
  }

  /** Returns one line alone, or numbered lines that start on a line of their own. */
  private static String formatContext(OutputComparison comparison, String text, int index) {
    if (text.isEmpty()) return "";
    String quote = comparison.differsOnlyInWhiteSpace() ? "\"" : "";
    if (!comparison.expected.contains("\n") && !comparison.actual.contains("\n")) {
      return quote + formatLine(text, 0, index) + quote;
    }
    int marked = getLineNumber(text, index);
    int last = text.indexOf('\n', index) < 0 ? marked : marked + 1;
    String format = "\n%s %" + Integer.toString(last).length() + "d |";
    StringBuilder rows = new StringBuilder();
    int first = Math.max(1, marked - LINES_BEFORE);
    int from = index > text.length() ? text.length() + 1 : text.lastIndexOf('\n', index - 1) + 1;
    for (int number = marked; number > first; number--) from = text.lastIndexOf('\n', from - 2) + 1;
    for (int number = first; number <= last; number++, from = findLineEnd(text, from) + 1) {
      rows.append(String.format(Locale.ROOT, format, number == marked ? ">" : " ", number));
      if (from > text.length()) break;
      rows.append(" " + quote + formatLine(text, from, number == marked ? index : from) + quote);
    }
    return rows.toString();
  }

  /** Returns the line that starts at this index, cut to the part around the other. */
  public static String formatLine(String text, int from, int focus) {
    return formatLine(text, from, focus, WIDTH);
  }

  /** Returns the first line, cut to this width. */
  public static String formatLine(String text, int max) {
    return formatLine(text, 0, 0, max);
  }

  private static String formatLine(String text, int from, int focus, int max) {
    int end = findLineEnd(text, from);
    int index = end - from <= max ? from : Math.max(from, focus - max / 4);
    if (index > from && Character.isLowSurrogate(text.charAt(index))) index--;
    StringBuilder shown = new StringBuilder(index > from ? "..." : "");
    for (int width = 0; index < end && (width < max || index <= focus); ) {
      String character = Character.toString(text.codePointAt(index));
      shown.append(escapeInvisible(character));
      width += escapeInvisible(character).length();
      index += character.length();
    }
    return index < end ? shown + "..." : shown.toString();
  }

  private static String escapeInvisible(String character) {
    if (character.equals("\t")) return "\\t";
    boolean invisible = character.matches("[\\p{C}\\p{Z}&&[^ ]]");
    return invisible ? String.format(Locale.ROOT, "\\u%04X", character.codePointAt(0)) : character;
  }

  private static int findLineEnd(String text, int from) {
    int end = text.indexOf('\n', from);
    return end < 0 ? Math.max(from, text.length()) : end;
  }

  /** One past the end of the text is on the line after its last. */
  private static int getLineNumber(String text, int index) {
    int line = index > text.length() ? 2 : 1;
    for (int at = 0; at < Math.min(index, text.length()); at++) {
      if (text.charAt(at) == '\n') line++;
    }
    return line;
  }
}
