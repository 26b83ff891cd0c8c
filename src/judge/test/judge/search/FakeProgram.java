package judge.search;

import boj.grading.Grader;
import boj.grading.RunResult;
import boj.i18n.InvalidInputException;
import boj.language.CommandExecutable;
import boj.language.Executable;
import boj.process.ProcessResult;
import boj.process.TerminationReason;
import java.io.IOException;
import java.util.function.UnaryOperator;
import judge.Case;
import judge.Testdata;

/** A plain function from input to output, standing in for a program. Null is a time limit. */
public class FakeProgram implements ProgramUnderTest {
  private static final Executable COMMAND = new CommandExecutable("fake", Testdata.LIMITS);

  private final UnaryOperator<String> function;

  public FakeProgram(UnaryOperator<String> function) {
    this.function =
        input -> {
          try {
            return function.apply(input);
          } catch (InvalidInputException e) {
            return ""; // The other problem's sample.
          }
        };
  }

  public static RunResult createResult(Case c, String output)
      throws IOException, InterruptedException {
    return createResult(c, output, 0);
  }

  public static RunResult createResult(Case c, String output, long millis)
      throws IOException, InterruptedException {
    return output == null
        ? createResult(c, TerminationReason.OUT_OF_TIME, "", millis)
        : createResult(c, TerminationReason.EXITED, output, millis);
  }

  public static RunResult createOutOfMemoryResult(Case c) throws IOException, InterruptedException {
    return createResult(c, TerminationReason.OUT_OF_MEMORY, "", 0);
  }

  private static RunResult createResult(
      Case c, TerminationReason reason, String output, long millis)
      throws IOException, InterruptedException {
    return Grader.grade(COMMAND, c, new ProcessResult(reason, 0, output, "", millis, 0));
  }

  /** How long each parallel run takes. */
  protected long getRunMillis() {
    return 0;
  }

  @Override
  public void runAll(int count, CaseSupplier cases, Listener listener)
      throws IOException, InterruptedException {
    for (int index = 0; index < count; index++) {
      if (!listener.dispatchResult(
          cases.get(index).map(c -> createResult(c, function.apply(c.input), getRunMillis())))) {
        return;
      }
    }
  }

  @Override
  public RunResult rerunIsolated(RunResult parallelRun) throws IOException, InterruptedException {
    return parallelRun;
  }

  @Override
  public boolean isTrusted(RunResult parallelRun) {
    return !parallelRun.hasFailed();
  }

  @Override
  public boolean hasWorkerMismatch() {
    return false;
  }

  @Override
  public void reduceTimeout() {}

  @Override
  public Executable getExecutable() {
    return COMMAND;
  }
}
