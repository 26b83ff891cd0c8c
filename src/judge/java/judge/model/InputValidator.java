package judge.model;

import java.io.IOException;
import java.util.Optional;
import judge.Case;

/** Decides whether a failure on an input may be held against a submission. */
public interface InputValidator {
  InputValidator ACCEPT_ALL = _ -> Optional.empty();

  /** Returns why it may not, or empty if the problem allows the input. */
  Optional<SkipReason> findViolation(Case testCase) throws IOException, InterruptedException;
}
