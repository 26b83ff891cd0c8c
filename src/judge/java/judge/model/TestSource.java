package judge.model;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import judge.Case;

/** Supplies the cases of a problem. */
public interface TestSource {
  /** Returns the phases of one search, those that find a fault soonest first. */
  List<Phase> createPhases(boolean isSubmissionRandomized) throws IOException;

  /**
   * Returns empty if a smaller input could not be validated: an illegal one is worse than a long
   * one.
   */
  default Optional<ShrinkSupport> getShrinkSupport() throws InterruptedException {
    return Optional.empty();
  }

  /**
   * Returns the sizes of the case's input by name, as in "R = 1000, C = 1000", if they are known.
   */
  default Optional<String> formatSizes(Case testCase) {
    return Optional.empty();
  }

  /** Makes the next search run {@code counterexample} first. */
  default void saveCounterexample(Case counterexample) {}

  /** Returns whether the case's generator gives the same input again. */
  default boolean isReproducible(Case testCase) throws IOException, InterruptedException {
    return true;
  }
}
