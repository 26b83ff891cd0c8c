package judge.repair.mutate;

import java.util.ArrayList;
import java.util.List;
import judge.syntax.Match;
import judge.syntax.Node;
import judge.syntax.TextEdit;

/** After "next = cell + die", turns "cell" into "next". */
final class CellForNeighbour extends Operator {
  CellForNeighbour() {
    super("cell-for-neighbour");
  }

  @Override
  void mutate() {
    for (Match step : find("$next = $cell + $step", "$next = $jump[$cell];")) {
      Node definition = step.first.node;
      if (step.last.isLiteral) continue;
      if (!step.get("$next").isName()
          || definition.isLoop()
          || step.first.previous.is(",") && source.isScript()) continue;
      List<Match> uses = find(step.get("$cell").getText());
      uses.removeIf(use ->
          use.first.previous.is(".")
              || use.first.isLiteral
              || use.first.start < definition.last.end);
      for (Node node : source.nodes) {
        if (node.isBlock || !definition.parent.containsToken(node.first)) continue;
        List<TextEdit> edits = new ArrayList<>();
        for (Match use : uses) {
          if (node.containsToken(use.first)) edits.add(createReplacement(use, step.first.word));
        }
        addEachAndAll(edits);
      }
    }
  }
}
