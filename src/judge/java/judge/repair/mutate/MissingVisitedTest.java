package judge.repair.mutate;

import judge.syntax.Match;
import judge.syntax.Node;

/** Skips a cell that is visited, before it is marked and queued. */
final class MissingVisitedTest extends Operator {
  MissingVisitedTest() {
    super("missing-visited-test");
  }

  @Override
  void mutate() {
    for (Match mark : findStatements("$seen[$cell] = true;", "$seen[$cell] = 1;")) {
      Node node = mark.first.node;
      if (node.findAncestor(Node::isLoop) == null
          || !node.findAncestor(Node::isLoop).keyword.equals("for")) {
        continue;
      }
      // The statements beside the mark queue the cell or set its distance, so the test goes above
      // them.
      while (node.getSibling(-1) != null
          && node.getSibling(-1).keyword.isEmpty()
          && !assignsCell(node.getSibling(-1), mark)) {
        node = node.getSibling(-1);
      }
      insert(node, false, mark.expandTemplate("if ($seen[$cell]) continue;"));
    }
  }

  private boolean assignsCell(Node node, Match mark) {
    return node.declares || node.first.word.equals(mark.expandTemplate("$cell"));
  }
}
