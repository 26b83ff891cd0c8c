package judge.search;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import boj.format.AnswerSource;
import boj.format.Origin;
import boj.format.Provenance;
import boj.format.Text;
import boj.grading.RunResult;
import boj.grading.Verdict;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import judge.Case;
import judge.Testdata;
import judge.model.GenerationResult;
import judge.model.HealthCheck;
import judge.model.Oracle;
import judge.model.Phase;
import judge.model.PhaseResult.Status;
import judge.model.ProblemDefinition;
import judge.model.ProblemResources;
import judge.model.SearchGoal;
import judge.model.SearchResult;
import judge.model.SearchSettings;
import judge.model.SkipReason;
import judge.model.SubmissionFilter;
import org.junit.jupiter.api.Test;

/** The loop, with phases of numbers and a function for a program. The answer to n is n. */
class CounterexampleSearchTest {
  private final List<Phase> phases = new ArrayList<>();
  private final List<String> opened = new ArrayList<>();
  private final Set<String> refused = new HashSet<>();
  private SearchGoal goal = SearchGoal.SHORTEST_FAILURE;

  private static GenerationResult<Case> createNumberCase(int n, boolean isAtTheLimits) {
    Origin origin =
        new Origin(
            new Provenance.Seeded("generator", "" + n),
            new AnswerSource.Unknown(),
            Text.computeDigest("" + n),
            isAtTheLimits,
            true);
    return GenerationResult.of(new Case("" + n, "" + n, "" + n, null, null, origin));
  }

  private void addPhase(Phase.Kind kind, String name, int... numbers) {
    List<Phase.TestCaseSupplier> suppliers = new ArrayList<>();
    for (int n : numbers) suppliers.add(() -> createNumberCase(n, kind == Phase.Kind.BOUNDARY));
    addPhase(kind, name, suppliers);
  }

  private void addPhase(Phase.Kind kind, String name, List<Phase.TestCaseSupplier> suppliers) {
    Phase.Source source =
        () -> {
          opened.add(name);
          return GenerationResult.of(suppliers);
        };
    phases.add(new Phase(kind, name, Phase.UNTIMED, source));
  }

  private SearchResult runSearch(ProgramUnderTest program) throws Exception {
    return new CounterexampleSearch(createProblem(), program, goal, status -> {}).run();
  }

  private static FakeProgram createProgramFailingOn(String pattern) {
    return new FakeProgram(input -> input.matches(pattern) ? "0" : input);
  }

  @Test
  void runsPhasesInOrderAndDeduplicatesCases() throws Exception {
    addPhase(Phase.Kind.STORED, "stored", 1, 2);
    addPhase(Phase.Kind.BOUNDARY, "large", 2, 900);
    addPhase(Phase.Kind.GENERATED, "seeds", 1, 3);
    SearchResult result = runSearch(createProgramFailingOn("none"));
    assertThat(opened).containsExactly("stored", "large", "seeds");
    assertThat(result.runs).isEqualTo(4);
    assertThat(result.atTheLimits).hasSize(2);
    assertThat(result.phases).allMatch(phaseResult -> phaseResult.status == Status.FINISHED);
  }

  @Test
  void runsOnlyShorterCasesAfterFailure() throws Exception {
    addPhase(Phase.Kind.STORED, "stored", 777);
    addPhase(Phase.Kind.BOUNDARY, "large", 7);
    addPhase(Phase.Kind.GENERATED, "seeds", 7777, 77, 78, 8);
    SearchResult result = runSearch(createProgramFailingOn("7.*"));
    assertThat(opened).containsExactly("stored", "seeds");
    assertThat(result.getMinimalFailure().orElseThrow().testCase.input).isEqualTo("77");
    assertThat(result.runs).isEqualTo(3);
  }

  @Test
  void stopsAtFirstFailure() throws Exception {
    goal = SearchGoal.FIRST_FAILURE;
    addPhase(Phase.Kind.GENERATED, "seeds", 1, 77, 7);
    assertThat(runSearch(createProgramFailingOn("7+")).phases.get(0).status)
        .isEqualTo(Status.FAILURE_FOUND);
  }

  @Test
  void countsReplayedCaseOnlyOnFailure() throws Exception {
    addPhase(Phase.Kind.REPLAYED, "earlier", 77);
    addPhase(Phase.Kind.GENERATED, "seeds", 1, 7);
    assertThat(runSearch(createProgramFailingOn("none")).runs).isEqualTo(2);
    assertThat(
            runSearch(createProgramFailingOn("7+"))
                .getMinimalFailure()
                .orElseThrow()
                .testCase
                .input)
        .isEqualTo("77");
  }

  @Test
  void skipsInvalidInput() throws Exception {
    refused.add("900");
    addPhase(Phase.Kind.BOUNDARY, "large", 900);
    SearchResult result = runSearch(createProgramFailingOn("900"));
    assertThat(result.getConfirmedFailure()).isEmpty();
    assertThat(result.atTheLimits).isEmpty();
    assertThat(result.listJuryErrors()).containsOnlyKeys("validator");
  }

  @Test
  void abortsFailingGenerator() throws Exception {
    Phase.TestCaseSupplier broken =
        () ->
            GenerationResult.ofSkip(
                SkipReason.Kind.JURY_ERROR, "generator", new Message("verbatim", "broken"));
    addPhase(Phase.Kind.GENERATED, "seeds", nCopies(99, broken));
    addPhase(Phase.Kind.GENERATED, "seeds", 1);
    assertThat(runSearch(createProgramFailingOn("none")).phases)
        .singleElement()
        .matches(
            phaseResult -> phaseResult.status == Status.ABORTED && phaseResult.attemptCount == 10);
  }

  @Test
  void endsPhaseAtDeadline() throws Exception {
    phases.add(
        new Phase(
            Phase.Kind.GENERATED,
            "seeds",
            -1,
            () -> GenerationResult.of(nCopies(9, () -> createNumberCase(1, false)))));
    assertThat(runSearch(createProgramFailingOn("none")).phases.get(0).status)
        .isEqualTo(Status.OUT_OF_TIME);
  }

  @Test
  void keepsConfirmedFailureAfterLaterError() throws Exception {
    addPhase(Phase.Kind.STORED, "stored", 77);
    Phase.TestCaseSupplier crash =
        () -> {
          throw new JudgeException("error.checker", "7", "it crashed");
        };
    addPhase(Phase.Kind.GENERATED, "seeds", List.of(crash));
    assertThat(runSearch(createProgramFailingOn("77")).failures).isEqualTo(1);
    assertThatThrownBy(() -> runSearch(createProgramFailingOn("none")))
        .isInstanceOf(JudgeException.class);
  }

  @Test
  void rerunsSlowestCaseIsolated() throws Exception {
    addPhase(Phase.Kind.GENERATED, "seeds", 1);
    FakeProgram slow =
        new FakeProgram(input -> input) {
          @Override
          protected long getRunMillis() {
            return Testdata.LIMITS.forPython().millis - 1;
          }

          @Override
          public RunResult rerunIsolated(RunResult parallelRun)
              throws IOException, InterruptedException {
            return FakeProgram.createResult(parallelRun.testCase, null);
          }
        };
    SearchResult result = runSearch(slow);
    assertThat(result.getConfirmedFailure().orElseThrow().verdict).isEqualTo(Verdict.TIME_LIMIT);
    assertThat(result.runs).isEqualTo(1);
  }

  private ProblemDefinition createProblem() {
    SkipReason rejection =
        new SkipReason(SkipReason.Kind.JURY_ERROR, "validator", new Message("verbatim", "refused"));
    return new ProblemDefinition(
        "numbers",
        Testdata.LIMITS,
        new SearchSettings(goal, String::length, false, false),
        _ -> phases,
        c -> Optional.of(rejection).filter(_ -> refused.contains(c.input)),
        Oracle.TRUSTED,
        HealthCheck.HEALTHY,
        new SubmissionFilter(_ -> false, _ -> false),
        Optional.empty(),
        Testdata.CLOCK,
        this::createProblem,
        ProblemResources.NONE);
  }
}
