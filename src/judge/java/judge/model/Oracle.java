package judge.model;

import boj.i18n.Message;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Predicate;
import judge.Case;

/** The source of expected outputs. The defaults describe one that is always right. */
public interface Oracle {
  Oracle TRUSTED = new Oracle() {};

  /** Returns whether there is a reference solution, without waiting for its build. */
  default boolean hasReferenceFile() {
    return true;
  }

  /** Returns whether a reference solution can answer any input. */
  default boolean hasReference() throws InterruptedException {
    return true;
  }

  /**
   * Computes the expected output of {@code testCase} again, and returns the second program that
   * confirms it, if there is one. {@code isSubmissionOutput} tests an output against the
   * submission's.
   */
  default GenerationResult<Optional<Message>> verifyExpectedOutput(
      Case testCase, Predicate<String> isSubmissionOutput)
      throws IOException, InterruptedException {
    return GenerationResult.of(Optional.empty());
  }
}
