package judge.repair.mutate;

import java.util.ArrayList;
import java.util.List;
import judge.syntax.Match;
import judge.syntax.Syntax;
import judge.syntax.TextEdit;

/** Turns the words of a split line into numbers. */
final class NumbersLeftAsText extends Operator {
  NumbersLeftAsText() {
    super("numbers-left-as-text");
  }

  @Override
  void mutate() {
    List<TextEdit> edits = new ArrayList<>();
    for (Match words : find("= $line.split();")) {
      edits.add(
          TextEdit.ofReplacement(
              words.first.next,
              words.last.previous,
              words.expandTemplate("map(int, $line.split())")));
    }
    for (Match words : find("split(' ')")) {
      if (source.syntax != Syntax.JAVASCRIPT || words.last.next.is(".")) continue;
      edits.add(createReplacement(words, words.getText() + ".map(Number)"));
    }
    addEachAndAll(edits);
  }
}
