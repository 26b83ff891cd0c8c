package judge.repair.mutate;

import judge.syntax.Node;

/** Moves a statement below the next one or two. */
final class StatementTooEarly extends Operator {
  StatementTooEarly() {
    super("statement-too-early");
  }

  @Override
  void mutate() {
    for (Node node : source.nodes) {
      if (!source.isExecutable(node)
          || node.declares
          || node.isLoop()
          || node.findAncestor(Node::isLoop) == null) {
        continue;
      }
      for (int sites = 1; sites <= 2 && node.getSibling(sites) != null; sites++) {
        move(node, node.getSibling(sites), true);
      }
    }
  }
}
