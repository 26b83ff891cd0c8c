package judge.syntax;

import java.util.Comparator;
import java.util.List;

/** Other text for some tokens, or a new statement beside one. */
public final class TextEdit {
  public static final Comparator<TextEdit> IN_ORDER =
      Comparator.comparingInt((TextEdit edit) -> edit.from).thenComparing(edit -> edit.to);

  /** The tokens that go. For a new statement, both are the token that it comes before or after. */
  public final Token first;

  public final Token last;
  public final int from;
  public final int to;
  public final String text;

  public TextEdit(Token first, Token last, int from, int to, String text) {
    this.first = first;
    this.last = last;
    this.from = from;
    this.to = to;
    this.text = text;
  }

  public static TextEdit ofReplacement(Token first, Token last, String text) {
    return new TextEdit(first, last, first.start, last.end, text);
  }

  /**
   * Inserts {@code statement} on its own line beside {@code node}, after any comment at the end of
   * that line.
   */
  public static TextEdit ofInsertion(Source source, Node node, boolean after, String statement) {
    String newLine = "\n" + source.getIndentation(node.first);
    String lines = statement.replace("\n", newLine);
    if (!after) {
      return new TextEdit(
          node.first, node.first, node.first.start, node.first.start, lines + newLine);
    }
    int end = findLineEnd(source, node.last);
    return new TextEdit(node.first, node.first, end, end, newLine + lines);
  }

  /** Takes the statement's lines with it, if it has those to itself. */
  public static TextEdit ofRemoval(Source source, Node node) {
    int from = node.first.start - source.getIndentation(node.first).length() - 1;
    int to = findLineEnd(source, node.last);
    boolean endsItsLine = to == source.text.length() || source.text.startsWith("\n", to);
    boolean alone = source.text.startsWith("\n", from) && endsItsLine;
    return alone
        ? new TextEdit(node.first, node.last, from, to, "")
        : ofReplacement(node.first, node.last, "");
  }

  /**
   * Returns the text of {@code source} between {@code from} and {@code to}, with the {@code edits}
   * in that range. They must be sorted.
   */
  public static String apply(List<TextEdit> edits, String source, int from, int to) {
    StringBuilder text = new StringBuilder();
    for (TextEdit edit : edits) {
      text.append(source, from, Math.max(from, edit.from)).append(edit.text);
      from = Math.min(to, edit.to);
    }
    return text.append(source, from, to).toString();
  }

  private static int findLineEnd(Source source, Token last) {
    int end = last.end;
    while (source.bare.startsWith(" ", end) || source.bare.startsWith("\t", end)) end++;
    return end;
  }

  public boolean isInsertion() {
    return from == to;
  }
}
