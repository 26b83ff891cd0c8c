package judge.loader;

import boj.format.Provenance;
import boj.format.Text;
import boj.language.Executable;
import java.io.IOException;
import java.util.Optional;
import java.util.UUID;
import judge.Case;
import judge.model.GenerationResult;
import judge.model.ShrinkSupport;
import judge.model.SkipReason;

/** Validates and solves the shrinker's candidates with a problem's own programs. */
record PackageShrinkSupport(
    PackageInputValidator validator, ReferenceOracle oracle, JuryOutputCache cache)
    implements ShrinkSupport {
  @Override
  public boolean isValid(Case original, String input) throws IOException, InterruptedException {
    return validate(createProvenance(original, input)).toOptional().isPresent();
  }

  @Override
  public GenerationResult<Case> createCase(Case original, String input)
      throws IOException, InterruptedException {
    Provenance.Shrunk provenance = createProvenance(original, input);
    return original.expected == null
        ? validate(provenance).map(oracle::createUnansweredCase)
        : restoreCase(provenance);
  }

  GenerationResult<Case> restoreCase(Provenance.Shrunk provenance)
      throws IOException, InterruptedException {
    if (!oracle.hasReference()) return GenerationResult.ofSkip(SkipReason.REDUNDANT);
    GenerationResult<Case> solved =
        validate(provenance).flatMap(input -> oracle.solveWithinLimits(input, new SearchContext()));
    // An edited input that a reference solution cannot answer is no defect of the problem.
    return solved.toOptional().isPresent() ? solved : GenerationResult.ofSkip(SkipReason.REDUNDANT);
  }

  private GenerationResult<TestInput> validate(Provenance.Shrunk provenance)
      throws IOException, InterruptedException {
    return validator.filterInput(
        new TestInput(provenance.originalName(), provenance.text(), provenance, false, false));
  }

  private static Provenance.Shrunk createProvenance(Case original, String input) {
    Provenance source = original.origin.orElseThrow().provenance();
    return source instanceof Provenance.Boundary boundary
        ? new Provenance.Shrunk(
            source.file(), source.file(), input, Optional.of(boundary.description()))
        : new Provenance.Shrunk(source.file(), original.name, input);
  }

  @Override
  public Optional<String> findShrunkInput(Executable program, Case original) {
    // A counterexample of an earlier check is not shrunk again for each edit of the program.
    if (original.origin.orElseThrow().provenance() instanceof Provenance.Shrunk) {
      return Optional.of(original.input);
    }
    return computeKey(program, original).flatMap(cache::find);
  }

  @Override
  public void saveShrunkInput(Executable program, Case original, String input) {
    computeKey(program, original).ifPresent(key -> cache.put(key, input));
  }

  private static Optional<UUID> computeKey(Executable program, Case original) {
    return Optional.ofNullable(program.source)
        .map(source -> Text.computeDigest("shrunk", source.text, original.input));
  }
}
