package judge.search;

import boj.grading.ExecutionSlot;
import boj.grading.RunResult;
import boj.language.CompileException;
import boj.language.Executable;
import boj.process.Workspace;
import java.io.IOException;
import java.util.Optional;
import judge.Case;

/** Other text, built with a program's own tools in a workspace of its own. */
public final class ProgramVariant implements AutoCloseable {
  public final Executable program;
  public final Workspace workspace;
  private final ExecutionSlot slot;

  private ProgramVariant(Executable program, Workspace workspace) throws IOException {
    this.program = program;
    this.workspace = workspace;
    slot = new ExecutionSlot(program, workspace, -1);
  }

  public static ProgramVariant of(Executable original, String text, Executable.BuildMode build)
      throws CompileException, IOException, InterruptedException {
    Workspace workspace = new Workspace();
    try {
      return new ProgramVariant(original.rebuild(text, build, workspace.rootDirectory), workspace);
    } catch (CompileException | IOException | InterruptedException | RuntimeException e) {
      workspace.close();
      throw e;
    }
  }

  /** What other text does on one case, or nothing if it does not compile. */
  public static Optional<RunResult> runOnce(
      Executable original, String text, Executable.BuildMode build, Case c)
      throws IOException, InterruptedException {
    try (ProgramVariant copy = of(original, text, build)) {
      return Optional.of(copy.runInNewProcess(c));
    } catch (CompileException e) {
      return Optional.empty();
    }
  }

  public RunResult runInNewProcess(Case c) throws IOException, InterruptedException {
    return slot.runInNewProcess(c);
  }

  public Optional<RunResult> runInWorker(Case c, long millis)
      throws IOException, InterruptedException {
    return slot.runInWorker(c, millis);
  }

  @Override
  public void close() {
    workspace.close();
  }
}
