package judge.instrument;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import judge.syntax.Node;
import judge.syntax.Source;
import judge.syntax.SourceChange;
import judge.syntax.TextEdit;
import judge.syntax.Token;

/**
 * For a language in which compiling costs far more than running. Only the value or the statement
 * that a mutant changes is repeated, behind a test of the mutant's number.
 */
abstract class CompiledInstrumenter extends Instrumenter {
  /** What is repeated. An empty one is the place for a new statement. */
  private static final class Region {
    final int from;
    final int to;
    final int depth;
    final boolean isValue;

    Region(int from, int to, int depth, boolean isValue) {
      this.from = from;
      this.to = to;
      this.depth = depth;
      this.isValue = isValue;
    }
  }

  /** The variable that holds the mutant's number. */
  private final String chosen;

  CompiledInstrumenter(String chosen) {
    this.chosen = chosen;
  }

  /** Adds what reads the numbers and counts the steps. */
  abstract String completeSource(String text);

  /** Returns whether a value in this field or global can be chosen as the program starts. */
  abstract boolean canSwitchAtRuntime(Node declaration);

  @Override
  boolean needsSeparateBuild(Source source, SourceChange mutant) {
    return findRegions(source, mutant).isEmpty();
  }

  @Override
  String generateSource(Source source, List<? extends SourceChange> mutants) {
    if (mutants.size() == 1 && needsSeparateBuild(source, mutants.get(0))) {
      return generateSource(mutants.get(0).applyTo(source), List.of());
    }
    Additions additions = readStepCounterSource(source);
    for (int number = 1; number <= mutants.size(); number++) {
      for (Map.Entry<Region, List<TextEdit>> entry :
          findRegions(source, mutants.get(number - 1)).entrySet()) {
        Region region = entry.getKey();
        Source other =
            new Source(
                source.syntax,
                TextEdit.apply(entry.getValue(), source.text, region.from, region.to));
        String text =
            (region.isValue ? other.bare : readStepCounterSource(other).applyInsertions(other.bare))
                .replace('\n', ' ');
        String readSpec =
            region.isValue
                ? "(\n/*%s*/ %s == %1$s ? (%s) :\n"
                : "\n/*%s*/ if (%s == %1$s) { %s } else {\n";
        readSpec = String.format(readSpec, number, chosen, text);
        additions.addInsertion(
            region.from, region.depth, region.from == region.to ? readSpec + "}" : readSpec);
        if (region.from < region.to) {
          additions.addInsertion(region.to, -region.depth, region.isValue ? ")" : "}");
        }
      }
    }
    return completeSource(additions.applyInsertions(source.bare));
  }

  /**
   * Returns one for each splice if they can be kept apart, or else one for all. None if even that
   * fails.
   */
  private Map<Region, List<TextEdit>> findRegions(Source source, SourceChange mutant) {
    Map<Region, List<TextEdit>> regions = new LinkedHashMap<>();
    int end = -1;
    for (TextEdit edit : mutant.edits) {
      Region region = findSmallestRegion(source, edit);
      if (region == null || region.from < end) {
        regions.clear();
        region =
            findEnclosingRegion(
                source,
                mutant.getFirstEdit().first,
                mutant.edits.get(mutant.edits.size() - 1).last,
                true);
        if (region != null) regions.put(region, mutant.edits);
        break;
      }
      regions.put(region, List.of(edit));
      end = region.to;
    }
    return regions;
  }

  private Region findSmallestRegion(Source source, TextEdit edit) {
    Node node = edit.first.node;
    if (edit.isInsertion()) {
      if (new Source(source.syntax, edit.text).nodes.get(1).declares) return null;
      return new Region(
          edit.from,
          edit.to,
          edit.from == node.first.start ? 4 * node.depth - 1 : 1 - 4 * node.depth,
          false);
    }
    Token[] value =
        source.isExecutable(node) || canSwitchAtRuntime(node)
            ? findEnclosingExpression(edit.first, edit.last)
            : null;
    if (value != null) {
      return new Region(
          value[0].start, value[1].end, 4 * node.depth + (value[0] == value[1] ? 2 : 1), true);
    }
    boolean standsAlone =
        !node.declares && !edit.text.startsWith("else") && !edit.text.contains("\n");
    return standsAlone ? findEnclosingRegion(source, edit.first, edit.last, false) : null;
  }

  /**
   * Returns the smallest statement, or else the inside of the smallest block, that has both tokens.
   */
  private static Region findEnclosingRegion(
      Source source, Token first, Token last, boolean onlyABlock) {
    Node node = first.node;
    while (node.parent != null
        && (!node.containsToken(last) || (onlyABlock && !(node.isBlock && node.allowsInsertion)))) {
      node = node.parent;
    }
    if (node.parent == null || !source.isExecutable(node.isBlock ? node.children.get(0) : node)) {
      return null;
    }
    if (!node.isBlock) return new Region(node.first.start, node.last.end, 4 * node.depth, false);
    return new Region(node.first.end, node.last.start, 4 * node.depth + 2, false);
  }

  /** Returns the number, the condition or the declared value in which the tokens lie, or null. */
  private static Token[] findEnclosingExpression(Token first, Token last) {
    Node node = first.node;
    boolean isSize = node.declares && first.previous.is("[");
    if (first == last && first.isLiteral && !isSize && !first.previous.is("case")) {
      return new Token[] {first, last};
    }
    // A choice between an Integer and an int would unbox the one that is not edited.
    boolean isTyped =
        (node.declares && !node.first.is("Integer var auto")) || node.keyword.equals("for");
    Token start = first;
    while (!(start.previous.is("(") && start.previous.previous.is("if while"))
        && !(isTyped && start.previous.is("= ;") && start != node.first)) {
      if (start == node.first || start.previous.is("{")) return null;
      start = start.previous.is(") ] }") ? start.previous.partner : start.previous;
    }
    Token end = start;
    while (!end.is(", ; )") && end.next != end) end = end.getFollowingToken();
    boolean isAStep = node.keyword.equals("for") && end.is(")");
    return start.is("{") || isAStep || end.start < last.end
        ? null
        : new Token[] {start, end.previous};
  }
}
