package judge.repair.mutate;

import judge.syntax.Match;
import judge.syntax.Node;

/** Marks a cell as visited where it is queued. */
final class MissingMark extends Operator {
  MissingMark() {
    super("missing-mark");
  }

  @Override
  void mutate() {
    for (Match mark : find("$seen[$r][$c] = $mark;", "$seen[$r] = $mark;")) {
      boolean isAGrid = mark.get("$c") != null;
      if (!mark.get("$seen").isName()
          || !mark.last.previous.is("true 1")
          || mark.get("$mark").first != mark.last.previous) {
        continue;
      }
      for (Match cell :
          isAGrid ? find("($r, $c", "{$r, $c", "[$r, $c") : find("($r", "{$r", "[$r,")) {
        Node node = cell.first.node;
        if (!node.keyword.isEmpty()
            || !getText(node).matches("(?s).*\\b(add|offer|push|append|deque|emplace) ?\\(.*")) {
          continue;
        }
        // A mark beside it that is wrong is the fault, and a second one would only hide it.
        if (node.parent.children.stream().anyMatch(next -> next.first.is(mark.first.word))) {
          continue;
        }
        Node loop = node.findAncestor(Node::isLoop);
        String marked =
            mark.expandTemplate("$seen") + cell.expandTemplate(isAGrid ? "[$r][$c]" : "[$r]");
        if (!cell.get("$r").isName()
            || getText(loop == null ? node.parent : loop).contains(marked + " = ")) continue;
        insert(node, true, marked + mark.expandTemplate(" = $mark;"));
      }
    }
  }
}
