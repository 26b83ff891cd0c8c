package judge.repair.mutate;

import judge.syntax.Match;
import judge.syntax.Node;

/** Moves a count, a call or a return out of a loop. */
final class InsideTheLoop extends Operator {
  InsideTheLoop() {
    super("inside-the-loop");
  }

  @Override
  void mutate() {
    for (Match statement :
        findStatements(
            "$n++;", "++$n;", "$n += 1;", "$function(...);", "return $value;", "if (...) break;")) {
      Node node = statement.first.node;
      if (statement.get("$function") != null
          && !source.functions.containsKey(node.first.word)
          && !node.first.is("print")) continue;
      for (Node loop = node.findAncestor(Node::isLoop);
          loop != null && loop.getScope() == node.getScope();
          loop = loop.findAncestor(Node::isLoop)) {
        // A return anywhere else would leave dead code after it.
        if (node.first.is("return") && loop.getSibling(1) != null) continue;
        move(node, loop, true);
        if (loop.getSibling(1) != null && loop.getSibling(1).first.is("if")) {
          move(node, loop.getSibling(1), true);
        }
        if (!node.first.is("return")) move(node, loop, false);
      }
    }
  }
}
