package judge.repair.mutate;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import judge.syntax.Node;
import judge.syntax.Syntax;
import judge.syntax.TextEdit;
import judge.syntax.Token;

/** Turns "int sum" into "long sum", with each int that is declared from it. */
final class IntForLong extends Operator {
  IntForLong() {
    super("int-for-long");
  }

  @Override
  void mutate() {
    List<Node> declarations = new ArrayList<>(source.nodes);
    declarations.removeIf(node -> !declaresInts(node));
    for (Node start : declarations) {
      if (listVariableNames(start).stream().noneMatch(this::mayOverflow)) continue;
      Set<String> wide = listVariableNames(start);
      List<TextEdit> edits = new ArrayList<>();
      for (Node node : declarations.subList(declarations.indexOf(start), declarations.size())) {
        if (source.tokens.stream()
            .noneMatch(token -> node.containsToken(token) && wide.contains(token.word))) continue;
        wide.addAll(listVariableNames(node));
        Token type = node.first.is("static") ? node.first.next : node.first;
        edits.add(
            TextEdit.ofReplacement(type, type, source.syntax == Syntax.C ? "long long" : "long"));
      }
      addMutant(edits);
    }
  }

  private boolean declaresInts(Node node) {
    return !source.isScript()
        && node.declares
        && node.keyword.isEmpty()
        && getText(node).matches("(?s)(static +)?int +\\w+ *[=,;].*");
  }

  private Set<String> listVariableNames(Node declaration) {
    return source.tokens.stream()
        .filter(token -> token.node == declaration && token.isDeclared())
        .map(token -> token.word)
        .collect(toCollection(HashSet::new));
  }

  private boolean mayOverflow(String name) {
    return source.uses.get(name).stream()
        .anyMatch(use -> use.next.is("+ * += *=") || use.previous.is("+ *"));
  }
}
