package judge.loader;

import boj.grading.RunResult;
import boj.jury.JuryProgram;
import judge.model.GenerationResult;
import judge.model.SkipReason;

/** Turns a failed run of one of a problem's programs into a skipped input. */
final class JuryErrors {
  private JuryErrors() {}

  static <T> GenerationResult<T> skipInput(JuryProgram program, String inputName, RunResult run) {
    SkipReason.Kind kind =
        JuryProgram.exceededLimit(run) ? SkipReason.Kind.JURY_TIMEOUT : SkipReason.Kind.JURY_ERROR;
    return GenerationResult.ofSkip(kind, program.name, program.describeFailure(inputName, run));
  }
}
