package judge.repair.execute;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import judge.Case;
import judge.instrument.MutantSchema;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** How mutants are scored. */
class TestSuiteTest {
  private final List<Case> cases =
      IntStream.range(0, 10).mapToObj(i -> new Case("" + i, "", "")).collect(toList());
  private final TestSuite suite = new TestSuite(100);

  private static TestSuite.Runs createProgramFailingOn(String names) {
    return (c, steps) ->
        names.contains(c.name) ? MutantSchema.CapturedRun.WRONG : MutantSchema.CapturedRun.PASSED;
  }

  @BeforeEach
  void calibrateSteps() throws Exception {
    suite.calibrateSteps(createProgramFailingOn("0123"), List.of(), cases, cases.get(0));
  }

  @Test
  void passesOnlyAMutantThatBreaksNothing() throws Exception {
    assertThat(suite.computeScore(createProgramFailingOn(""), false)).isEqualTo(1);
    assertThat(suite.computeScore(createProgramFailingOn("9"), true)).isZero();
  }

  @Test
  void returnsPartialScoreOnRequest() throws Exception {
    assertThat(suite.computeScore(createProgramFailingOn("0"), true)).isEqualTo(0.75);
    assertThat(suite.computeScore(createProgramFailingOn("0"), false)).isZero();
  }

  @Test
  void raisesStepLimitForSlowProgram() throws Exception {
    TestSuite.Runs slow =
        (c, steps) ->
            steps < 300 ? MutantSchema.CapturedRun.ENDLESS : MutantSchema.CapturedRun.PASSED;
    assertThat(suite.computeScore(slow, false)).isZero();
    suite.calibrateSteps(slow, List.of(), cases, cases.get(0));
    assertThat(suite.computeScore(slow, false)).isEqualTo(1);
  }
}
