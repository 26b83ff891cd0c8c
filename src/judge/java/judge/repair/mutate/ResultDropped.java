package judge.repair.mutate;

import judge.syntax.Match;
import judge.syntax.Node;

/** Turns "search(r, c)" into "size += search(r, c)". */
final class ResultDropped extends Operator {
  ResultDropped() {
    super("result-dropped");
  }

  @Override
  void mutate() {
    for (Match call : findStatements("$function(...);")) {
      Node body = source.functions.get(call.get("$function").getText());
      if (body != call.first.node.getScope()) continue;
      for (Match result : find("return $total;")) {
        if (body.containsToken(result.first) && result.get("$total").isName()) {
          replace(call.first, result.expandTemplate("$total += ") + call.first.word);
        }
      }
    }
  }
}
