package judge.model;

import java.io.IOException;

/** A reference solution's worker gave a wrong answer, so the search must start again without it. */
public final class StaleExpectedOutputException extends IOException {
  private static final long serialVersionUID = 1;

  public StaleExpectedOutputException(String referenceName) {
    super(referenceName + " gives different answers in a worker and in a new process");
  }
}
