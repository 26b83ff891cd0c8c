package judge.repair.mutate;

import judge.syntax.Node;

/** Leaves a loop at the end of an if inside it. */
final class MissingBreak extends Operator {
  MissingBreak() {
    super("missing-break");
  }

  @Override
  void mutate() {
    for (Node block : source.nodes) {
      if (!block.isBlock || block.children.isEmpty() || block.parent == null) continue;
      Node loop = block.findAncestor(Node::isLoop);
      if (block.parent.keyword.equals("if")
          && loop != null
          && loop.getScope() == block.getScope()) {
        insert(block.getLastChild(), true, source.syntax.translateKeyword("break;"));
      }
    }
  }
}
