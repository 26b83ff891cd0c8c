package judge.syntax;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A small change to a source. It holds only the change, so that thousands take little room. */
public class SourceChange {
  /** In the order of the text. */
  public final List<TextEdit> edits;

  public SourceChange(List<TextEdit> edits) {
    this.edits = new ArrayList<>(edits);
    this.edits.sort(TextEdit.IN_ORDER);
  }

  public TextEdit getFirstEdit() {
    return edits.get(0);
  }

  public boolean hasOverlap() {
    return IntStream.range(1, edits.size()).anyMatch(i -> edits.get(i - 1).to > edits.get(i).from);
  }

  public boolean changesOneToken() {
    return edits.size() == 1
        && getFirstEdit().first == getFirstEdit().last
        && getFirstEdit().text.matches("-?\\w+|\\p{Punct}+");
  }

  public Source applyTo(Source source) {
    return new Source(source.syntax, TextEdit.apply(edits, source.text, 0, source.text.length()));
  }

  @Override
  public String toString() {
    return edits.stream()
        .map(edit -> edit.from + "-" + edit.to + " " + edit.text)
        .collect(joining(" | "));
  }
}
