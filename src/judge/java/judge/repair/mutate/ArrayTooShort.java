package judge.repair.mutate;

import java.util.ArrayList;
import java.util.List;
import judge.syntax.TextEdit;
import judge.syntax.Token;

/** Turns "new int[100]" into "new int[101]", the next length that the board calls for. */
final class ArrayTooShort extends Operator {
  ArrayTooShort() {
    super("array-too-short");
  }

  @Override
  void mutate() {
    List<TextEdit> edits = new ArrayList<>();
    for (Token size : source.tokens) {
      if (!size.isLiteral || !size.isASize() || source.evaluateConstant(size) == null) continue;
      numbers.sides.stream()
          .filter(side -> side >= source.evaluateConstant(size))
          .findFirst()
          .ifPresent(side -> edits.add(TextEdit.ofReplacement(size, size, side.toString())));
    }
    addEachAndAll(edits);
  }
}
