package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import boj.format.SolutionTemplate;
import boj.format.TextFile;
import boj.language.CompileException;
import boj.language.Language;
import boj.process.Workspace;
import java.io.IOException;
import java.util.List;
import judge.model.Deadline;
import judge.model.Phase;
import judge.model.ProblemDefinition;
import judge.model.SkipReason;

/** Does the work of a check that needs no submission, while the student is still writing. */
final class ProblemPreparer {
  private ProblemPreparer() {}

  /** Builds the problem's programs, makes its cases, and loads the Java compiler. */
  static void prepare(ProblemDefinition definition) throws IOException, InterruptedException {
    for (Phase phase : definition.testSource().createPhases(false)) {
      List<Phase.TestCaseSupplier> suppliers =
          phase.source.openSuppliers().toOptional().orElse(List.of());
      Deadline deadline = new Deadline(definition.clock(), phase.seconds);
      for (Phase.TestCaseSupplier supplier : suppliers) {
        if (Thread.interrupted()) throw new InterruptedException();
        boolean isTimeout =
            supplier
                .createCase()
                .getSkipReason()
                .filter(reason -> reason.kind() == SkipReason.Kind.JURY_TIMEOUT)
                .isPresent();
        if (isTimeout || deadline.hasExpired()) break;
      }
    }
    try (Workspace workspace = new Workspace()) {
      Language.build(
          new TextFile("Main.java", SolutionTemplate.MAIN.getBytes(UTF_8)),
          definition.limits(),
          workspace.rootDirectory);
    } catch (CompileException e) {
      throw new IllegalStateException("the template does not compile: " + e.reason, e);
    }
  }
}
