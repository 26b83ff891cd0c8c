package judge.repair.decide;

import static java.util.Arrays.asList;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import judge.Case;
import judge.Numbers;
import judge.Problem;
import judge.repair.mutate.Mutant;
import judge.repair.mutate.Operators;
import judge.syntax.Source;
import judge.syntax.Syntax;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which of the mutants that pass is shown. */
class PatchSelectorTest {
  private Problem problem = Problem.withId("16928");
  private Source source =
      parsePython("def fall(): pass~while queue:~  cell = queue.pop()~  if cell < last: break");

  private static Source parsePython(String code) {
    return new Source(Syntax.PYTHON, code.replace('~', '\n') + "\n");
  }

  private Mutant findMutant(String newText) {
    return Operators.generateMutants(source, Optional.of(problem), new Case("", "", "")).stream()
        .filter(mutant -> mutant.applyTo(source).text.contains(newText))
        .findFirst()
        .get();
  }

  /** Returns the new text of the one that is chosen, or "". */
  private String selectPatch(int crashLine, String kinds, String... newTexts) {
    List<Mutant> passing = Stream.of(newTexts).map(this::findMutant).collect(toList());
    return new PatchSelector(source, problem.numbers(), crashLine, asList(kinds.split(" ")))
        .selectPatch(passing)
        .map(chosen -> newTexts[passing.indexOf(chosen)])
        .orElse("");
  }

  @Test
  void rejectsConflictingPatches() {
    assertThat(selectPatch(0, "", "<=")).isEqualTo("<=");
    assertThat(selectPatch(0, "", "<=", "continue")).isEmpty();
    assertThat(selectPatch(0, "", "popleft", "<=")).isEmpty();
    assertThat(selectPatch(0, "", "  fall()", "<=")).isEmpty();
  }

  @Test
  void acceptsEquivalentPatches() {

    assertThat(selectPatch(0, "", "break\n  fall()", "pop()\n  fall()")).startsWith("break");
    source = parsePython("for n in all:~  add()~  reset()~  keep()");
    assertThat(selectPatch(0, "", "reset()\n  add()", "keep()\n  reset()")).isNotEmpty();
    source = parsePython("for i in range(1, n): read()");
    assertThat(selectPatch(0, "", "(0, n)", "n + 1")).isEqualTo("(0, n)");
  }

  @Test
  void selectsLocationByCrashOrMistake() {
    assertThat(selectPatch(4, "", "popleft", "<=")).isEqualTo("<=");
    assertThat(selectPatch(0, "wrong-end", "<=", "popleft")).isEqualTo("popleft");
    assertThat(selectPatch(0, "wrong-end off-by-one", "<=", "popleft")).isEqualTo("popleft");
    assertThat(selectPatch(4, "wrong-end", "<=", "popleft")).isEmpty();
  }

  @Test
  void prefersLogicPatchOverOutputPatch() {
    source = parsePython("rolls = 1~rolls += more~print(rolls)");
    assertThat(selectPatch(0, "off-by-one", "(rolls - 1)", "rolls = 0")).isEqualTo("rolls = 0");
    assertThat(selectPatch(0, "", "(rolls - 1)", "rolls = 0")).isEmpty();
  }

  @Test
  void filtersPatchesByMistakeKind() {
    Mutant boundary = findMutant("<=");
    assertThat(new PatchSelector(source, Numbers.NONE, 0, List.of()).fixesNamedMistake(boundary))
        .isTrue();
    assertThat(
            new PatchSelector(source, Numbers.NONE, 0, asList("off-by-one"))
                .fixesNamedMistake(boundary))
        .isTrue();
    assertThat(
            new PatchSelector(source, Numbers.NONE, 0, asList("wrong-end"))
                .fixesNamedMistake(boundary))
        .isFalse();
  }

  @Test
  void selectsLocationByConstantOrName() {
    source = parsePython("start = 2~for die in range(1, 6): go()");
    assertThat(selectPatch(0, "", "start = 1", "(1, 7)")).isEqualTo("(1, 7)");
    source = parsePython("dx = dy = steps~nx = x + dx~ny = y + dx");
    assertThat(selectPatch(0, "", "x + dy", "y + dy")).isEqualTo("y + dy");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      value = {
        "11559 @ if size >= 4: pop() @ size > 4 @ false",
        "11559 @ if size > 4: pop() @ size >= 4 @ true",
        "11559 @ POP = 4;~if size >= POP: pop() @ POP = 3 @ false",
        "11559 @ if 0 <= c: go() @ 0 < c @ false",
        "11559 @ for r in range(11, -1, -1): fall() @ (11, 0, -1) @ false",
        "16928 @ for die in range(1, 7): go() @ (0, 7) @ false",
        "16928 @ for die in range(6, 0, -1): go() @ (6, 1, -1) @ false",
        "16928 @ print(rolls[100]) @ rolls[99] @ false",
        "16928 @ if cell + die > 100: skip() @ >= 100 @ false",
        "16928 @ if cell + 6 > 100: win() @ >= 100 @ true"
      })
  void preservesProblemConstants(String id, String code, String change, boolean kept) {
    problem = Problem.withId(id);
    source = parsePython(code);
    PatchSelector rules = new PatchSelector(source, problem.numbers(), 0, List.of());
    assertThat(rules.preservesProblemConstants(findMutant(change))).isEqualTo(kept);
  }

  @Test
  void triesDeletingWhatAMutantChangesOrSkips() {
    assertThat(PatchSelector.listDeletions(source, findMutant("popleft")))
        .map(deletion -> deletion.applyTo(source).text)
        .singleElement()
        .asString()
        .contains("queue:\n  pass\n  if");
    source = parsePython("for cell in cells:~  if done: continue~  go()~  stray()");
    assertThat(PatchSelector.listDeletions(source, findMutant("go()\n  if done")))
        .map(deletion -> deletion.applyTo(source).text)
        .anyMatch(text -> !text.contains("stray"));
  }
}
