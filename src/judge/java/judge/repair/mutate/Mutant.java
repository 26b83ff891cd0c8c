package judge.repair.mutate;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.stream.Stream;
import judge.syntax.SourceChange;
import judge.syntax.TextEdit;

/** An edit that undoes a fault, or two. */
public final class Mutant extends SourceChange {
  /** One for each fault that it fixes. */
  public final List<Operator> operators;

  public Mutant(List<Operator> operators, List<TextEdit> edits) {
    super(edits);
    this.operators = operators;
  }

  /** Returns the second-order mutant that has the changes of both. */
  public Mutant combineWith(Mutant other) {
    return new Mutant(
        Stream.concat(operators.stream(), other.operators.stream()).collect(toList()),
        Stream.concat(edits.stream(), other.edits.stream()).collect(toList()));
  }

  /** Returns whether it makes the other's change again, in the same statement. */
  public boolean isSameChange(Mutant other) {
    return changesOneToken()
        && getFirstEdit().first.node == other.getFirstEdit().first.node
        && getFirstEdit().text.equals(other.getFirstEdit().text);
  }
}
