package judge.repair.decide;

import static java.util.Arrays.asList;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import judge.Numbers;
import judge.repair.mutate.Mutant;
import judge.syntax.Node;
import judge.syntax.Source;
import judge.syntax.TextEdit;
import judge.syntax.Token;

/** Tells a mutant that fixes a fault from one that only passes. */
public final class PatchSelector {
  private final Source source;
  private final Numbers numbers;
  private final int crashLine;
  private final List<String> kinds;
  private final long ownNumbers;

  /**
   * The evidence is the line of a crash or 0, and the kinds of change that fix a named mistake.
   * Those are empty only if none is named.
   */
  public PatchSelector(Source source, Numbers numbers, int crashLine, List<String> kinds) {
    this.source = source;
    this.numbers = numbers;
    this.crashLine = crashLine;
    this.kinds = kinds;
    ownNumbers = ProblemConstants.countOccurrences(source, numbers);
  }

  /**
   * Returns false if {@code mutant} removes one of the problem's constants, which only compensates
   * for another fault.
   */
  boolean preservesProblemConstants(Mutant mutant) {
    // Parsing every mutant anew would take a second, and only some can change a bound.
    return mutant.edits.stream().noneMatch(this::modifiesNumber)
        || countAddedConstants(mutant) >= 0;
  }

  private boolean modifiesNumber(TextEdit edit) {
    return edit.first.is("< <= > >=")
        || edit.last.is("1")
        || source.evaluateConstant(edit.first) != null;
  }

  private long countAddedConstants(Mutant mutant) {
    return ProblemConstants.countOccurrences(mutant.applyTo(source), numbers) - ownNumbers;
  }

  /** Beside a named mistake, a change of another kind only makes up for it. */
  boolean fixesNamedMistake(Mutant mutant) {
    return kinds.isEmpty()
        || mutant.operators.stream().anyMatch(operator -> kinds.contains(operator.getKind()));
  }

  /**
   * Returns the mutant with one of the statements that it changes deleted instead, and the program
   * without a statement that the mutant can now skip. If such a one passes too, the mutant only
   * switches code off.
   */
  static List<Mutant> listDeletions(Source source, Mutant mutant) {
    List<Mutant> deletions = new ArrayList<>();
    for (TextEdit changed : mutant.edits) {
      Node node = changed.first.node;
      if (changed.isInsertion() && changed.text.matches("(?s).*\\b(continue|break|return)\\b.*")) {
        for (Node skipped : node.parent.children) {
          if (skipped.first.start < changed.from) continue;
          deletions.add(new Mutant(List.of(), List.of(createDeletion(source, skipped))));
        }
      }
      if (changed.isInsertion() || node.declares || !source.isExecutable(node)) continue;
      List<TextEdit> edits = new ArrayList<>(mutant.edits);
      edits.removeIf(edit -> edit.isInsertion() || node.containsToken(edit.first));
      edits.add(createDeletion(source, node));
      deletions.add(new Mutant(List.of(), edits));
    }
    deletions.removeIf(Mutant::hasOverlap);
    return deletions;
  }

  private static TextEdit createDeletion(Source source, Node node) {
    return TextEdit.ofReplacement(node.first, node.last, source.syntax.translateKeyword("{}"));
  }

  /** Mutants that blame different places cancel out, unless the evidence picks one place. */
  Optional<Mutant> selectPatch(List<Mutant> passing) {
    List<Predicate<Mutant>> evidence =
        asList(
            mutant -> true,
            mutant -> countAddedConstants(mutant) > 0,
            mutant -> containsCrashLine(mutant) || isOfAKind(mutant, kinds),
            mutant ->
                crashLine == 0 && isOfAKind(mutant, kinds.subList(0, Math.min(1, kinds.size()))),
            PatchSelector::matchesTargetSuffix,
            mutant -> crashLine == 0 && isOfAKind(mutant, kinds) && !modifiesOnlyOutput(mutant));
    for (Predicate<Mutant> fits : evidence) {
      List<Mutant> left = passing.stream().filter(fits).collect(toList());
      if (!left.isEmpty() && shareFaultLocation(left)) return Optional.of(left.get(0));
    }
    return Optional.empty();
  }

  private static boolean isOfAKind(Mutant mutant, List<String> kinds) {
    return mutant.operators.stream().allMatch(operator -> kinds.contains(operator.getKind()));
  }

  /**
   * Returns whether {@code mutant} changes only a print statement, which can hide an earlier
   * off-by-one error.
   */
  private boolean modifiesOnlyOutput(Mutant mutant) {
    return source.isPrintStatement(mutant.getFirstEdit().first.node);
  }

  /** Returns whether it changes the line of the crash, or the head of a loop around that line. */
  private boolean containsCrashLine(Mutant mutant) {
    Node node = mutant.getFirstEdit().first.node;
    return listChangedLines(mutant).contains(crashLine)
        || node.isLoop()
            && !mutant.getFirstEdit().isInsertion()
            && node.first.line <= crashLine
            && crashLine <= node.last.line;
  }

  /**
   * Returns whether the new name ends like the variable that is assigned, as dy does in "ny = y +
   * dy[d]".
   */
  private static boolean matchesTargetSuffix(Mutant mutant) {
    TextEdit change = mutant.getFirstEdit();
    Token target =
        change.first.node.first.isName ? change.first.node.first : change.first.node.first.next;
    return mutant.changesOneToken()
        && change.first.isName
        && target.next.is("=")
        && target != change.first
        && target.word.endsWith(change.text.substring(change.text.length() - 1));
  }

  private static boolean shareFaultLocation(List<Mutant> mutants) {
    return mutants.stream().allMatch(other -> areEquivalent(mutants.get(0), other));
  }

  /** One missing statement that fits in several places is one fault. */
  private static boolean areEquivalent(Mutant one, Mutant other) {
    if (listChangedLines(one).isEmpty() && listChangedLines(other).isEmpty()) {
      return one.getFirstEdit().text.trim().equals(other.getFirstEdit().text.trim());
    }
    if (one.operators.size() > 1) return listChangedLines(one).equals(listChangedLines(other));
    // Two different kinds of change to one line contradict each other too.
    boolean isOneKind = one.operators.get(0).getKind().equals(other.operators.get(0).getKind());
    return isOneKind && !Collections.disjoint(findLineRange(one), findLineRange(other));
  }

  /**
   * Returns the lines that {@code mutant} affects. For a moved statement, both its old and new
   * lines count.
   */
  private static Set<Integer> findLineRange(Mutant mutant) {
    return mutant.edits.stream().map(edit -> edit.first.line).collect(toSet());
  }

  /**
   * Returns the lines that a mutant changes or moves. A statement that it only adds has no line.
   */
  private static Set<Integer> listChangedLines(Mutant mutant) {
    return mutant.edits.stream()
        .filter(edit -> !edit.isInsertion())
        .map(edit -> edit.first.line)
        .collect(toSet());
  }
}
