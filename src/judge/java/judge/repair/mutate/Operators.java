package judge.repair.mutate;

import static java.util.stream.Collectors.toList;

import boj.format.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.Case;
import judge.Mistake;
import judge.Numbers;
import judge.Problem;
import judge.syntax.Source;

/** Every operator. Of two mutants that pass and agree, the earlier is shown. */
public final class Operators {

  /** For each operator that knows a game, the problems that it serves. */
  private static final Properties OF_A_GAME =
      Text.readProperties(Mistake.class, "operators.properties");

  /** No int overflows on smaller numbers, even in a product of two. */
  private static final Pattern LARGE_NUMBER = Pattern.compile("\\d{5}");

  private Operators() {}

  static List<Operator> listOperators() {
    return Stream.concat(listExpressionOperators(), listStatementOperators()).collect(toList());
  }

  private static Stream<Operator> listExpressionOperators() {
    return Stream.of(
        new ArrayTooShort(),
        new DirectionTypo(),
        new OperandOfOne(),
        new Relation(true),
        new ConstantByOne(),
        new Relation(false),
        new ConditionReversed(),
        new Rewrite("and-for-or", "&& -> ||", "|| -> &&"),
        new OperandsSwapped(),
        new Rewrite("min-for-max", "min( -> max(", "max( -> min("),
        new Rewrite("wrong-truth", "true -> false", "false -> true"),
        new Rewrite("comparison-for-assignment", "$place == $value; -> $place = $value"),
        new Overwritten(),
        new Rewrite(
            "jump-added",
            "$cell += $jump[$cell]; -> $cell = $jump[$cell]",
            "$cell += $jump.get($cell); -> $cell = $jump.get($cell)"),
        new Rewrite("increment-too-early", "[++$i] -> [$i++]"),
        new Rewrite(
            "increment-for-plus-one",
            ", ++$n -> , $n + 1",
            ", $n++ -> , $n + 1",
            "= ++$n -> = $n + 1",
            "= $n++ -> = $n + 1"));
  }

  private static Stream<Operator> listStatementOperators() {
    return Stream.of(
        new Rewrite("wrong-way-out", "break -> continue", "continue -> break"),
        new MissingBreak(),
        new WrongEnd(),
        new Rewrite("keys-for-items", "for (let $item in -> for (const $item of"),
        new Rewrite(
            "shared-rows",
            "[[$cell] * $width] * $height -> [[$cell] * $width for _ in range($height)]",
            "[[]] * $height -> [[] for _ in range($height)]",
            "fill($row) -> fill().map(() => $row)"),
        new Rewrite(
            "rows-left-as-strings",
            "[$line for -> [list($line) for",
            "append($read()) -> append(list($read()))",
            "=> $row.trim()) -> => $row.trim().split(''))",
            "split('\\n'); -> split('\\n').map((row) => row.split(''));"),
        new Rewrite(
            "size-read-again",
            "= 0; $i < $queue.size() -> = 0, levelSize = $queue.size(); $i < levelSize",
            "= 0; $i < $queue.length -> = 0, levelSize = $queue.length; $i < levelSize"),
        new RowsForColumns(),
        new TwinName(),
        new JumpBackwards(),
        new CellForNeighbour(),
        new NumbersLeftAsText(),
        new LoopBackwards(),
        new LoopVariableReused(),
        new ResultDropped(),
        new MissingLowerBound(),
        new RollPastGoal(),
        new MissingReset(),
        new MissingMark(),
        new MissingVisitedTest(),
        new MissingCall(),
        new InsideTheLoop(),
        new StatementTooEarly(),
        new IntForLong());
  }

  private static boolean appliesTo(Operator operator, Optional<Problem> problem, Case failing) {
    if (operator instanceof IntForLong) {
      return LARGE_NUMBER.matcher(failing.input + failing.expected).find();
    }
    String games = OF_A_GAME.getProperty(operator.getId());
    return games == null || problem.filter(known -> games.contains(known.id())).isPresent();
  }

  /** The problem is empty unless it is one of our two. */
  public static List<Mutant> generateMutants(
      Source source, Optional<Problem> problem, Case failing) {
    Map<String, Mutant> distinct = new LinkedHashMap<>();
    for (Operator operator : listOperators()) {
      if (!appliesTo(operator, problem, failing)) continue;
      operator.source = source;
      operator.numbers = problem.map(Problem::numbers).orElse(Numbers.NONE);
      operator.mutate();
      for (Mutant mutant : operator.mutants) {
        boolean changes =
            mutant.edits.stream()
                .anyMatch(edit -> !edit.text.equals(source.text.substring(edit.from, edit.to)));
        if (changes && !mutant.hasOverlap()) distinct.putIfAbsent(mutant.toString(), mutant);
      }
    }
    return new ArrayList<>(distinct.values());
  }
}
