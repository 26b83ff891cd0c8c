package judge.repair;

import static java.util.stream.Collectors.toList;

import boj.language.LocalFileRewriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import judge.syntax.Node;
import judge.syntax.Source;
import judge.syntax.TextEdit;

/** Makes copies of a program that print less, since a debug print hides the logic behind it. */
final class DebugPrints {
  private static final int MAX_COPIES = 4;

  private DebugPrints() {}

  /**
   * Each keeps one print, and the line numbers. The last print is the likeliest to be the answer's.
   */
  static List<String> listVariants(Source source) {
    List<Node> prints = new ArrayList<>(source.nodes);
    prints.removeIf(node ->
        !isPrintOnly(source, node)
            || node.findAncestor(outer -> !outer.isBlock && isPrintOnly(source, outer)) != null
            || (source.functions.containsValue(node.getScope())
                && isCalledToPrint(source, node.getScope())));
    Collections.reverse(prints);
    if (prints.size() < 2) return List.of();
    return prints.stream()
        .limit(MAX_COPIES)
        .map(kept -> keepOnlyPrint(kept, prints, source))
        .collect(toList());
  }

  /**
   * Returns whether {@code node} is a print, or a loop, an if or a call that only prints, and so
   * can be removed whole.
   */
  private static boolean isPrintOnly(Source source, Node node) {
    if (!source.isExecutable(node)) return false;
    if (node.keyword.equals("for") || node.keyword.equals("if")) {
      return node.children.stream().allMatch(block -> containsOnlyPrints(source, block));
    }
    Node called = source.functions.get(node.first.word);
    if (called != null && node.first.next.is("(")) {
      return called != node.getScope() && isCalledToPrint(source, called);
    }
    return source.isPrintStatement(node);
  }

  private static boolean containsOnlyPrints(Source source, Node block) {
    return !block.children.isEmpty()
        && block.children.stream().allMatch(node -> isPrintOnly(source, node));
  }

  /**
   * Returns whether the function {@code body} only prints, and calls no other function of the
   * program.
   */
  private static boolean isCalledToPrint(Source source, Node body) {
    return source.tokens.stream()
            .noneMatch(
                token -> body.containsToken(token) && source.functions.containsKey(token.word))
        && containsOnlyPrints(source, body);
  }

  private static String keepOnlyPrint(Node kept, List<Node> lastFirst, Source source) {
    StringBuilder text = new StringBuilder(source.text);
    for (Node print : lastFirst) {
      if (print == kept) continue;
      TextEdit gone = TextEdit.ofRemoval(source, print);
      if (gone.from < print.first.start && print.parent.children.size() > 1) {
        String lines = source.text.substring(gone.from, gone.to);
        text.replace(
            gone.from, gone.to, lines.replaceAll("\n.*", "\n" + LocalFileRewriter.DELETED));
      } else {
        text.replace(
            print.first.start,
            print.last.end,
            print.parent.children.size() > 1 && !source.isScript()
                ? ""
                : source.syntax.translateKeyword("{}"));
      }
    }
    return text.toString();
  }
}
