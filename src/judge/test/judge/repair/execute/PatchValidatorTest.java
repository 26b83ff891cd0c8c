package judge.repair.execute;

import static org.assertj.core.api.Assertions.assertThat;

import boj.format.TextFile;
import boj.language.Executable;
import boj.language.Language;
import boj.process.Workspace;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import judge.Case;
import judge.Problem;
import judge.Testdata;
import judge.model.ProblemDefinition;
import judge.search.FakeProgram;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** A mutant that is right only by luck is not shown. */
class PatchValidatorTest {
  private static final Problem SNAKES = Problem.withId("16928");
  private static final Case KNOWN = SNAKES.caseOf("known", "1 1\n3 98\n51 40\n");

  private final AtomicBoolean isNewProcess = new AtomicBoolean();
  private int size;
  private PatchValidator validator;

  @BeforeEach
  void createValidator() throws Exception {
    List<Case> cases = Testdata.readCases("16928");
    ProblemDefinition plan = Testdata.loadBuiltin(SNAKES, cases, 20);
    size = cases.size() + 20;
    validator = new PatchValidator(plan, cases, List.of(KNOWN));
  }

  private int countPassedCases(Predicate<String> fails) throws Exception {
    FakeProgram program =
        new FakeProgram(input -> "" + (fails.test(input) ? 0 : SNAKES.solve(input)));
    return validator.countPassedCases(program, () -> isNewProcess.set(true));
  }

  @Test
  void countsTheCasesOfAWholeCheck() throws Exception {
    assertThat(countPassedCases(input -> false)).isEqualTo(size);
  }

  @Test
  void rejectsAndRecordsRareFailure() throws Exception {
    Case last = SNAKES.generate(1, 19);
    assertThat(countPassedCases(last.input::equals)).isZero();
    assertThat(validator.known).map(c -> c.input).containsExactly(last.input, KNOWN.input);
  }

  @Test
  void rejectsWorkerOnlyPass() throws Exception {
    assertThat(countPassedCases(input -> isNewProcess.get())).isZero();
  }

  @Test
  @Tag("slow")
  @EnabledOnOs(value = OS.LINUX, disabledReason = "it needs the sanitizers")
  void rejectsSilentBufferOverrun() throws Exception {
    TextFile file = new TextFile("test-resources/slips/past-100.c");
    String right = file.text.replace("now + d;", "now + d; if (next > 100) break;");
    String overrun = right.replace("if (next", "if (*(volatile int *) &jump[next] == -7 || next");
    try (Workspace workspace = new Workspace()) {
      Executable program = Language.build(file, Testdata.LIMITS, workspace.rootDirectory);
      assertThat(validator.countPassedCases(program, right)).isEqualTo(size);
      assertThat(overrun).isNotEqualTo(right);
      assertThat(validator.countPassedCases(program, overrun)).isZero();
    }
  }
}
