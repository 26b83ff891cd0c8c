package judge.repair.mutate;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import judge.syntax.Match;
import judge.syntax.Node;
import judge.syntax.Syntax;
import judge.syntax.Token;

/** Sets a flag, a count, a list or the marks back before they are used again. */
final class MissingReset extends Operator {
  MissingReset() {
    super("missing-reset");
  }

  @Override
  void mutate() {
    for (Match use :
        find(
            "$name = true",
            "$name++",
            "$name += 1",
            "$name.add(",
            "$name.append(",
            "$name.push_back(",
            "$name.push(")) {
      if (!use.get("$name").isName() || use.first.node.isLoop()) continue;
      String clear = source.syntax == Syntax.JAVASCRIPT ? "$name.length = 0;" : "$name.clear();";
      String reset =
          use.last.is("(") ? clear : use.last.is("true") ? "$name = false;" : "$name = 0;";
      insertAtBlockStarts(use.first.word, use.expandTemplate(reset), true);
    }
    for (Match toggle : findStatements("$name = !$name;")) {
      String name = toggle.expandTemplate("$name");
      for (Match first : find(name + " = true", name + " = false")) {
        insertAtBlockStarts(name, first.getText() + source.syntax.translateKeyword(";"), false);
      }
    }
    for (Match mark : find("$name[$r][$c] = true", "$name[$r][$c] = 1")) {
      String name = mark.expandTemplate("$name");
      for (Match generated : find(name + " = ...;")) {
        insertAtBlockStarts(name, generated.getText(), false);
      }
      if (source.syntax != Syntax.C) continue;
      insertAtBlockStarts(name, mark.expandTemplate("memset($name, 0, sizeof($name));"), false);
    }
  }

  /** At the start of each chain, and if it belongs to one group, before each search. */
  private void insertAtBlockStarts(String name, String reset, boolean ofOneGroup) {
    List<Token> uses = findUses(name);
    for (Node node : source.nodes) {
      if (node.isBlock || !source.isKnownName(name, node.first)) continue;
      Node owner = node.parent.parent;
      boolean startsAChain =
          owner != null
              && node.getSibling(-1) == null
              && (owner.first.is("while do")
                  || owner.keyword.equals("def") && source.listParameters(node.parent).isEmpty());
      boolean searches =
          node.findAncestor(Node::isLoop) != null
              && source.tokens.stream()
                  .anyMatch(token ->
                      token.node == node
                          && (token.is("while") || source.functions.containsKey(token.word)));
      // In front of code that never uses the variable, a reset would pass only by luck.
      Node code = startsAChain ? node.parent : node;
      if ((startsAChain || ofOneGroup && searches) && uses.stream().anyMatch(code::containsToken)) {
        insert(node, false, reset);
      }
    }
  }

  /** Where the name stands, and where a function is called that leads there. */
  private List<Token> findUses(String name) {
    List<Token> uses =
        find(name).stream().map(use -> use.first).collect(toCollection(ArrayList::new));
    Set<String> called = new HashSet<>();
    for (int i = 0; i < uses.size(); i++) {
      for (String function : source.functions.keySet()) {
        if (source.functions.get(function).containsToken(uses.get(i)) && called.add(function)) {
          uses.addAll(source.uses.get(function));
        }
      }
    }
    return uses;
  }
}
