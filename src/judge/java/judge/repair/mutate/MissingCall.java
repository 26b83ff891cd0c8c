package judge.repair.mutate;

import judge.syntax.Node;

/** Calls a function that nothing calls, once in each pass of a while loop. */
final class MissingCall extends Operator {
  MissingCall() {
    super("missing-call");
  }

  @Override
  void mutate() {
    source.functions.forEach((name, body) -> {
      if (source.uses.get(name).size() > 1 || name.equals("main")) return;
      String call =
          name
              + "("
              + String.join(", ", source.listParameters(body))
              + source.syntax.translateKeyword(");");
      // The first place that passes is shown, and the end of the loop is the usual one.
      for (int i = source.nodes.size() - 1; i > 0; i--) {
        Node node = source.nodes.get(i);
        Node loop = node.parent.parent;
        if (!node.isBlock && loop != null && loop.first.is("while do") && node.getScope() != body) {
          insert(node, true, call);
        }
      }
    });
  }
}
