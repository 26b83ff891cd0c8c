package judge.diagnosis;

import static java.util.Arrays.asList;
import static java.util.Comparator.comparingInt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import boj.grading.RunResult;
import boj.grading.Verdict;
import boj.i18n.Message;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import judge.Case;
import judge.Mistake;
import judge.Problem;
import judge.Testdata;
import judge.model.PhaseResult;
import judge.model.ProblemDefinition;
import judge.search.FakeProgram;
import judge.search.ProgramUnderTest;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole diagnoses, of plain functions. */
class DiagnosisTest {
  private static final Problem SNAKES = Problem.withId("16928");

  private static ProblemDefinition loadProblem(Problem problem, int generated) throws IOException {
    List<Case> cases = Testdata.readCases(problem.id());
    cases.sort(comparingInt(c -> problem.size(c.input)));
    return Testdata.loadBuiltin(problem, cases, generated);
  }

  private static Judgement.Searched check(ProgramUnderTest subject, ProblemDefinition plan)
      throws Exception {
    return new Evaluator(plan, _ -> {}).evaluate(subject, _ -> new SanitizerReport.Clean());
  }

  /** The function gets the right answer and the input. */
  private static Judgement.Searched check(BiFunction<Integer, String, Object> output)
      throws Exception {
    return check(
        new FakeProgram(in -> output.apply(SNAKES.solve(in), in).toString()),
        loadProblem(SNAKES, 100));
  }

  @TestFactory
  @Tag("verify")
  List<DynamicTest> classifiesEveryMistakeVariant() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (Problem problem : Arrays.asList(Problem.withId("11559"), SNAKES)) {
      ProblemDefinition plan = loadProblem(problem, 1000);
      for (Mistake mistake : problem.mistakes()) {
        for (Mistake form : mistake.forms()) {
          FakeProgram fake = new FakeProgram(input -> computeOutput(form, problem, input));
          tests.add(
              dynamicTest(
                  form.name,
                  () ->
                      assertThat(getFailure(check(fake, plan)).mistake.map(m -> m.name))
                          .as(form.name)
                          .hasValue(form.name)));
        }
      }
    }
    return tests;
  }

  /** Of a mistake that is not in the catalogue, the names whose text is still true of it. */
  private static final String[][] COVERED_BY = {
    {"jumps-optional", "stays-if-end-visited"},
    {"dp-stays-on-jumps", "jumps-optional"},
    {"cells-queued-again", "queued-again-at-equal-distance"},
    {"first-gap-only", "fall-strands-puyos"},
    {"fall-strands-puyos", "first-gap-only"},
    {"top-and-left-missed", "left-column-missed"}
  };

  @TestFactory
  @Tag("verify")
  List<DynamicTest> leavesUnknownMistakeUnclassified() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (Problem problem : Arrays.asList(Problem.withId("11559"), SNAKES)) {
      for (Mistake mistake : problem.mistakes()) {
        ProblemDefinition plan = loadProblem(excludeMistake(mistake, problem), 300);
        List<String> fair = new ArrayList<>(List.of("none"));
        Stream.of(COVERED_BY)
            .filter(row -> mistake.name.matches(row[0]))
            .forEach(row -> fair.addAll(asList(row[1].split(" "))));
        for (Mistake form : mistake.forms()) {
          FakeProgram fake = new FakeProgram(input -> computeOutput(form, problem, input));
          tests.add(
              dynamicTest(
                  form.name,
                  () ->
                      assertThat(
                              getFailure(check(fake, plan)).mistake.map(m -> m.name).orElse("none"))
                          .as(form.name)
                          .isIn(fair)));
        }
      }
    }
    return tests;
  }

  private static Problem excludeMistake(Mistake mistake, Problem problem) {
    List<Mistake> others = new ArrayList<>(problem.mistakes());
    others.remove(mistake);
    InvocationHandler rest =
        (proxy, method, args) ->
            method.getName().equals("mistakes") ? others : method.invoke(problem, args);
    return (Problem)
        Proxy.newProxyInstance(
            Problem.class.getClassLoader(), new Class<?>[] {Problem.class}, rest);
  }

  /** A queue that explodes never ends, and so does a chain. Any other that is stuck prints -1. */
  private static String computeOutput(Mistake form, Problem problem, String input) {
    int answer = form.answer(input);
    if (answer == Mistake.NO_ANSWER && form.name.matches(".*queued-again.*|top-row.*|shifts.*")) {
      return null;
    }
    return Integer.toString(answer == Mistake.UNKNOWN ? problem.solve(input) : answer);
  }

  @ParameterizedTest
  @ValueSource(strings = {"11559", "16928"})
  void findsNothingInARightProgram(String id) throws Exception {
    Problem problem = Problem.withId(id);
    Judgement.Searched judgement =
        check(new FakeProgram(input -> "" + problem.solve(input)), loadProblem(problem, 50));
    assertThat(judgement).isInstanceOf(Judgement.Passed.class);
    assertThat(judgement.search().phases)
        .allMatch(phaseResult -> phaseResult.status == PhaseResult.Status.FINISHED);
    assertThat(judgement.search().runs).isEqualTo(Testdata.readCases(id).size() + 50);
  }

  @Test
  void detectsConstantOutput() throws Exception {
    Failure failure = getFailure(check((answer, input) -> -1));
    assertThat(Explanation.choose(failure.diagnostics).lines)
        .map(Message::toString)
        .containsExactly("It prints -1 on every input.");
    assertThat(failure.play).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "%s.0, NOT_WHOLE",
    "answer: %s, EXTRA_OUTPUT",
    "0~%s, EXTRA_OUTPUT",
    "0~%s~0, SEVERAL_LINES",
    "'', NO_OUTPUT",
    "-%s,"
  })
  void classifiesIoError(String format, IoErrorKind ioErrorKind) throws Exception {
    Judgement.Searched judgement =
        check((answer, input) -> String.format(format.replace('~', '\n'), answer));
    assertThat(getFailure(judgement).ioErrorKind).isEqualTo(Optional.ofNullable(ioErrorKind));
  }

  @Test
  void treatsLimitsAsEquivalent() throws Exception {
    Case c = SNAKES.generate(1, 0);
    assertThat(
            FakeProgram.createResult(c, null)
                .isEquivalentTo(FakeProgram.createOutOfMemoryResult(c)))
        .isTrue();
    assertThat(FakeProgram.createResult(c, null).isEquivalentTo(FakeProgram.createResult(c, "0")))
        .isFalse();
  }

  @Test
  void showsAWrongAnswerBeforeATimeLimit() throws Exception {
    ProblemDefinition plan = loadProblem(SNAKES, 10);
    String first = plan.diagnosisModel().orElseThrow().bundled.getFirst().input;
    Judgement.Searched judgement =
        check(new FakeProgram(in -> in.equals(first) ? null : "" + (SNAKES.solve(in) + 1)), plan);
    assertThat(getFailure(judgement).result.verdict).isEqualTo(Verdict.WRONG_ANSWER);
  }

  @Test
  void shrinksALargeBundledCase() throws Exception {
    Problem puyo = Problem.withId("11559");
    FakeProgram wrongIfCrowded =
        new FakeProgram(in -> "" + (puyo.solve(in) + (puyo.size(in) > 30 ? 1 : 0)));
    Failure failure = getFailure(check(wrongIfCrowded, loadProblem(puyo, 0)));
    assertThat(puyo.size(failure.result.testCase.input)).isEqualTo(31);
  }

  @Test
  void reportsLimitThatEndedSearch() throws Exception {
    Judgement.Searched judgement =
        check(
            new FakeProgram(in -> SNAKES.size(in) == 30 ? null : "" + SNAKES.solve(in)),
            loadProblem(SNAKES, 100));
    assertThat(judgement.search().getLimitFailure().orElseThrow().testCase.name)
        .isEqualTo("fifteen-of-each");
    assertThat(judgement.search().runs).isLessThanOrEqualTo(Testdata.readCases("16928").size());
  }

  @Test
  void restartsAfterWorkerMismatch() throws Exception {
    AtomicInteger trials = new AtomicInteger();
    FakeProgram misleading =
        new FakeProgram(in -> trials.get() < 9 ? "" : "" + SNAKES.solve(in)) {
          @Override
          public RunResult rerunIsolated(RunResult parallelRun) {
            trials.incrementAndGet();
            return parallelRun;
          }

          @Override
          public boolean hasWorkerMismatch() {
            return trials.get() >= 9;
          }
        };
    assertThat(check(misleading, loadProblem(SNAKES, 10)).search().failures).isZero();
  }

  private static Failure getFailure(Judgement judgement) {
    return ((Judgement.Failed) judgement).failure();
  }
}
