package judge.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import boj.grading.RunResult;
import java.util.ArrayList;
import java.util.List;
import judge.Case;
import judge.Mistake;
import judge.Problem;
import judge.Testdata;
import judge.model.DiagnosisModel;
import judge.search.FakeProgram;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of the lessons decide which failure is shown. */
class RuleTest {
  @ParameterizedTest
  @CsvSource({
    "11559, three-pop, 1",
    "11559, edges-wrap, 1",
    "11559, exactly-four-pop, 2",
    "11559, chain-per-group, 3",
    "11559, marks-survive, 4",
    "11559, search-stops-at-four, 5",
    "11559, fall-one-cell, 6",
    "11559, shifts-as-found, 7",
    "16928, die-of-five, 1",
    "16928, jump-costs-a-roll, 2",
    "16928, distance-overwritten, 3",
    "16928, start-on-zero, 4",
    "16928, furthest-move, 5",
    "16928, ladders-optional, 6",
    "16928, never-down-a-snake, 7"
  })
  void mapsMistakeToRule(String id, String name, int number) throws Exception {
    Problem problem = Problem.withId(id);
    Mistake mistake = problem.mistakes().stream().filter(m -> m.name.equals(name)).findAny().get();
    List<Case> cases = Testdata.readCases(id);
    DiagnosisModel model = new DiagnosisModel(problem, cases, 1, Testdata.CLOCK);
    List<RunResult> results = new ArrayList<>();
    for (Case c : cases) results.add(FakeProgram.createResult(c, "" + mistake.answer(c.input)));
    RunResult first = Rule.findFirstFailure(model, results).get();
    assertThat(Rule.findTestedRule(model, first).get().observations.get(0).toString())
        .startsWith("This input tests rule " + number + " ");
  }

  @ParameterizedTest
  @CsvSource({"nest-of-snakes, true", "no-jump-helps, false"})
  void mapsLimitOnlyToLimitRule(String name, boolean broken) throws Exception {
    List<Case> cases = Testdata.readCases("16928");
    DiagnosisModel model = new DiagnosisModel(Problem.withId("16928"), cases, 1, Testdata.CLOCK);
    Case c = cases.stream().filter(other -> other.name.equals(name)).findAny().get();
    assertThat(Rule.findTestedRule(model, FakeProgram.createResult(c, null)).isPresent())
        .isEqualTo(broken);
  }
}
