package judge.repair.mutate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import judge.syntax.Node;
import judge.syntax.TextEdit;
import judge.syntax.Token;

/** Puts one side of the board for the other, as numbers or as named constants. */
final class RowsForColumns extends Operator {
  RowsForColumns() {
    super("rows-for-columns");
  }

  @Override
  void mutate() {
    Map<Node, List<TextEdit>> statements = new LinkedHashMap<>();
    for (Token size : source.tokens) {
      if (size.next.is("=") || size.previous.is("= #define")) continue;
      Integer other = getOtherDimension(source.evaluateConstant(size));
      if (other == null) continue;
      String text = size.isLiteral ? "" + other : findConstantName(other);
      if (text == null) continue;
      TextEdit edit = TextEdit.ofReplacement(size, size, text);
      // An array that is only made bigger would hide a wrong index.
      if (!size.previous.is("[ *") && !getText(size.node).contains(" for ")) {
        addMutant(List.of(edit));
      }
      statements.computeIfAbsent(size.node, node -> new ArrayList<>()).add(edit);
    }
    for (List<TextEdit> swap : statements.values()) {
      if (swap.stream().map(edit -> edit.text).distinct().count() > 1) addMutant(swap);
    }
  }

  /** For a side, or for its last index, the same of the other side. */
  private Integer getOtherDimension(Integer number) {
    for (int less = 0; less <= 1 && number != null; less++) {
      int side = numbers.sides.indexOf(number + less);
      if (side >= 0) return numbers.sides.get(numbers.sides.size() - 1 - side) - less;
    }
    return null;
  }

  private String findConstantName(Integer number) {
    return source.tokens.stream()
        .filter(token -> token.isName && number.equals(source.evaluateConstant(token)))
        .map(token -> token.word)
        .findFirst()
        .orElse(null);
  }
}
