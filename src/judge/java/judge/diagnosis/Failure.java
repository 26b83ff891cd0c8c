package judge.diagnosis;

import boj.grading.RunResult;
import boj.i18n.Message;
import boj.language.Crash;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import judge.Case;
import judge.Mistake;
import judge.diagnosis.RunDiagnostic.Kind;

/** The counterexample to show, and what the runs tell of its cause. */
public final class Failure {
  /** From a new process, unless the program's answers vary. */
  public final RunResult result;

  public final boolean shrunk;

  public final List<RunDiagnostic> diagnostics = new ArrayList<>();

  /** The right play, unless it would teach nothing. */
  public final List<Message> play = new ArrayList<>();

  /** The input that is shown, and then some others that fail. */
  public final List<Case> inputs = new ArrayList<>();

  public Optional<IoErrorKind> ioErrorKind = Optional.empty();
  public Optional<Mistake> mistake = Optional.empty();

  Failure(RunResult result, boolean shrunk) {
    this.result = result;
    this.shrunk = shrunk;
    inputs.add(result.testCase);
    if (result.isFlaky) {
      diagnostics.add(RunDiagnostic.ofFact("fact.varies").withSummary(new Message("short.varies")));
    }
    Crash crash = result.crash;
    if (crash.exception.isEmpty()) return;
    // The exception itself is printed with the verdict.
    RunDiagnostic diagnostic =
        new RunDiagnostic(crash.line > 0 ? Kind.LINE : Kind.FACT).withLine(crash.line);
    diagnostic.withSummary(new Message("verbatim", crash.exception.replace("java.lang.", "")));
    if (crash.line > 0) {
      diagnostic.withAdvice(crash.cause.orElse(new Message("cause.crash", crash.line)));
    }
    diagnostics.add(diagnostic);
  }

  public Message describeVerdict() {
    return new Message("verdict." + result.verdict.id);
  }
}
