package judge.model;

import boj.format.ResourceLimits;
import java.io.IOException;
import java.time.InstantSource;
import java.util.Optional;
import java.util.function.Predicate;
import judge.Case;

/**
 * A problem as every step after loading sees it.
 *
 * @param limits as the statement gives them
 * @param diagnosisModel the known mistakes and rules, if the problem has them
 * @param clock the clock of every time budget; limits on a process always use real time
 * @param nextSeedLoader loads a complete check of the same problem with the next seed
 * @param resources are shared with such a reloaded problem
 */
public record ProblemDefinition(
    String id,
    ResourceLimits limits,
    SearchSettings settings,
    TestSource testSource,
    InputValidator inputValidator,
    Oracle oracle,
    HealthCheck healthCheck,
    SubmissionFilter submissionFilter,
    Optional<DiagnosisModel> diagnosisModel,
    InstantSource clock,
    Loader nextSeedLoader,
    ProblemResources resources)
    implements AutoCloseable {
  public interface Loader {
    ProblemDefinition load() throws IOException;
  }

  /** Verifies the input of {@code testCase} and, if {@code checksAnswer}, its expected output. */
  public GenerationResult<Verification> verifyCase(
      Case testCase, boolean checksAnswer, Predicate<String> isSubmissionOutput)
      throws IOException, InterruptedException {
    Optional<SkipReason> violation = inputValidator.findViolation(testCase);
    if (violation.isPresent()) return GenerationResult.ofSkip(violation.get());
    boolean isReproducible = testSource.isReproducible(testCase);
    if (!checksAnswer) {
      return GenerationResult.of(new Verification(isReproducible, Optional.empty()));
    }
    return oracle
        .verifyExpectedOutput(testCase, isSubmissionOutput)
        .map(confirmedBy -> new Verification(isReproducible, confirmedBy));
  }

  @Override
  public void close() {
    resources.close();
  }
}
