package judge.repair.mutate;

import static java.util.Arrays.asList;

import java.util.ArrayList;
import java.util.List;
import judge.syntax.Match;
import judge.syntax.Node;
import judge.syntax.Syntax;
import judge.syntax.TextEdit;
import judge.syntax.Token;

/** Returns an inner Python loop names of its own. */
final class LoopVariableReused extends Operator {
  LoopVariableReused() {
    super("loop-variable-reused");
  }

  @Override
  void mutate() {
    if (source.syntax != Syntax.PYTHON) return;
    for (Match inner :
        find("for ($x, $y in", "$x, $y = $queue.popleft()", "$x, $y = $queue.pop(...)")) {
      Node loop =
          inner.first.is("for") ? inner.first.node : inner.first.node.findAncestor(Node::isLoop);
      List<TextEdit> edits = new ArrayList<>();
      for (String name : asList(inner.expandTemplate("$x"), inner.expandTemplate("$y"))) {
        boolean isReused =
            loop != null
                && loop.findAncestor(outer -> getText(outer).startsWith("for " + name + " in"))
                    != null;
        if (!isReused || source.uses.containsKey(name + "2")) continue;
        for (Token use : source.uses.get(name)) {
          if (loop.containsToken(use)) edits.add(TextEdit.ofReplacement(use, use, name + "2"));
        }
      }
      addMutant(edits);
    }
  }
}
