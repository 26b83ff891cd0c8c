package judge.instrument;

import boj.format.Text;
import judge.syntax.Node;
import judge.syntax.Source;
import judge.syntax.Token;

/** Java's, which also keeps one mutant from spoiling the build for all by the rules of flow. */
final class JavaInstrumenter extends CompiledInstrumenter {
  JavaInstrumenter() {
    super("Checker$.edit");
  }

  @Override
  String completeSource(String text) {
    return text.replaceAll("\\bSystem\\.in\\b", "Checker\\$.in()")
        + "\n"
        + Text.readResource(Instrumenter.class, "steps.java.txt");
  }

  @Override
  boolean canSwitchAtRuntime(Node declaration) {
    return true;
  }

  /** A mutant may take a return away, or the assignment of a variable that has no value yet. */
  @Override
  void countStep(Source source, Node block, String call, Additions additions) {
    additions.addInsertion(
        block.first.start, 4 * block.depth, "{ Checker$." + call + "; if (1 > 0) ");
    additions.addInsertion(
        block.last.end,
        -4 * block.depth,
        block.getScope() == block && block.returnsValue() ? " throw new Error(); }" : " }");
    for (Node node : block.children) {
      if (!node.declares || !node.first.is("int long char boolean String StringTokenizer")) {
        continue;
      }
      String zero =
          node.first.next.is("[") || node.first.isName
              ? "null"
              : node.first.is("boolean") ? "false" : "0";
      for (Token token = node.first;
          token.start < node.last.start;
          token = token.getFollowingToken()) {
        boolean isBare =
            token.isName
                && token.next.is(", ;")
                && (token.previous == node.first || token.previous.is(", ]"));
        if (isBare) additions.addInsertion(token.end, 0, " = " + zero);
      }
    }
  }
}
