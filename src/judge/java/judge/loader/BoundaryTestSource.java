package judge.loader;

import boj.format.Provenance;
import boj.format.TestCaseFiles;
import boj.format.Testlib;
import boj.format.TextFile;
import boj.grading.RunResult;
import boj.i18n.Message;
import boj.jury.JuryProgram;
import boj.jury.JuryProgramRegistry;
import boj.language.Language;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import judge.Case;
import judge.boundary.BoundaryInputGenerator;
import judge.boundary.CorridorFinder;
import judge.boundary.GeneratedInput;
import judge.boundary.InputSpec;
import judge.boundary.ReadSite;
import judge.model.GenerationResult;
import judge.model.Phase;
import judge.model.SkipReason;

/** Creates the cases whose inputs come from running a problem's validator backwards. */
final class BoundaryTestSource {
  /** An attempt only writes an input and checks it, so one that takes longer is stuck. */
  private static final int ATTEMPT_TIMEOUT_MILLIS = 3000;

  /** Added for each MB that an attempt may write. */
  private static final int MILLIS_PER_MB = 400;

  /** Where a brute force is too slow at the limits, the sizes grow by this factor. */
  private static final int SIZE_FACTOR = 4;

  /** Each of those sizes gets this many of the first large specifications. */
  private static final int SPECS_PER_SIZE = 3;

  private final ReferenceOracle oracle;
  private final PackageInputValidator validator;
  private final JuryOutputCache cache;
  private final long seed;
  private final Optional<ValidatorBuilds> builds;

  /** Set at the first call of {@link #getGenerator}. */
  private GenerationResult<BoundaryInputGenerator> generator;

  private record ValidatorBuilds(JuryProgram forwards, JuryProgram backwards) {}

  BoundaryTestSource(
      ReferenceOracle oracle,
      PackageInputValidator validator,
      JuryProgramRegistry registry,
      JuryOutputCache cache,
      long seed)
      throws IOException {
    this.oracle = oracle;
    this.validator = validator;
    this.cache = cache;
    this.seed = seed;
    builds = findTestlibValidator(validator.candidates, registry);
  }

  private static Optional<ValidatorBuilds> findTestlibValidator(
      List<JuryProgram> candidates, JuryProgramRegistry registry) throws IOException {
    for (JuryProgram each : candidates) {
      if (each.getLanguage() != Language.CPP
          || !TextFile.readNormalized(each.file).contains(Testlib.HEADER)) continue;
      JuryProgram backwards =
          registry.createVariant(
              each,
              text -> text.replace(Testlib.HEADER, BoundaryInputGenerator.HEADER),
              BoundaryInputGenerator.readHeaders());
      return Optional.of(new ValidatorBuilds(each, backwards));
    }
    return Optional.empty();
  }

  void startBuild() {
    builds.ifPresent(pair -> pair.backwards().startBuild());
  }

  synchronized GenerationResult<BoundaryInputGenerator> getGenerator()
      throws IOException, InterruptedException {
    if (generator == null) generator = createGenerator();
    return generator;
  }

  private GenerationResult<BoundaryInputGenerator> createGenerator()
      throws IOException, InterruptedException {
    if (builds.isEmpty()) return reject(new Message("boundary.no-validator"));
    JuryProgram forwards = builds.get().forwards();
    Optional<Message> error = forwards.awaitBuildError();
    if (error.isEmpty()) error = builds.get().backwards().awaitBuildError();
    Optional<BoundaryInputGenerator> generator =
        error.isPresent()
            ? Optional.empty()
            : BoundaryInputGenerator.of(
                this::runAttempt, TextFile.readNormalized(forwards.file), seed);
    if (generator.isPresent()) return GenerationResult.of(generator.get());
    return reject(
        new Message(
            "boundary.not-built", forwards.name, error.orElse(new Message("boundary.no-reads"))));
  }

  private String getValidatorName() {
    return builds.map(pair -> pair.forwards().name).orElse("validator");
  }

  private <T> GenerationResult<T> reject(Message reason) {
    return GenerationResult.ofSkip(SkipReason.Kind.REJECTED, getValidatorName(), reason);
  }

  private String runAttempt(String request, long maxBytes)
      throws IOException, InterruptedException {
    JuryOutputCache.Computation work =
        () -> {
          RunResult run =
              builds
                  .orElseThrow()
                  .backwards()
                  .run(request, ATTEMPT_TIMEOUT_MILLIS + MILLIS_PER_MB * maxBytes / 1_000_000);
          // A signal or a timeout may come from the machine's state, so the result is not cached.
          return run.hasFailed()
              ? GenerationResult.ofSkip(SkipReason.REDUNDANT)
              : GenerationResult.of(TestCaseFiles.normalizeLineEndings(run.output));
        };
    return cache.get(work, "backwards", request).toOptional().orElse("");
  }

  GenerationResult<List<Phase.TestCaseSupplier>> listSmall(SearchContext context)
      throws IOException, InterruptedException {
    return createSuppliers(generator -> InputSpec.listSmallSpecs(generator.sites), context);
  }

  GenerationResult<List<Phase.TestCaseSupplier>> listLarge(SearchContext context)
      throws IOException, InterruptedException {
    return createSuppliers(generator -> generator.listLargeSpecs(), context);
  }

  /** Returns a winding corridor through a full-size grid, if the input has a grid. */
  GenerationResult<List<Phase.TestCaseSupplier>> listCorridors(SearchContext context)
      throws IOException, InterruptedException {
    Optional<BoundaryInputGenerator> known = getGenerator().toOptional();
    if (known.isEmpty() || !oracle.hasReference()) return GenerationResult.of(List.of());
    JuryOutputCache.Computation search =
        () ->
            GenerationResult.of(
                new CorridorFinder(known.get(), this::solveSmallInput)
                    .findSpec()
                    .map(InputSpec::toString)
                    .orElse(""));
    return cache
        .get(search, "corridor", Long.toString(seed))
        .map(spec ->
            spec.isEmpty()
                ? List.of()
                : List.of(() -> generateCase(InputSpec.parse(spec), Long.MAX_VALUE, context)));
  }

  private Optional<String> solveSmallInput(String text) throws IOException, InterruptedException {
    TestInput input =
        new TestInput(
            getValidatorName(),
            text,
            new Provenance.Shrunk(getValidatorName(), "", text),
            false,
            false);
    return validator
        .filterInput(input)
        .flatMap(valid -> oracle.solveWithinLimits(valid, new SearchContext()))
        .toOptional()
        .map(c -> c.expected);
  }

  /** Returns "" unless the validator has been analyzed, and {@code input} starts with sizes. */
  synchronized String formatLeadingSizes(String input) {
    return generator == null
        ? ""
        : generator.toOptional().map(known -> known.formatLeadingSizes(input)).orElse("");
  }

  private GenerationResult<List<Phase.TestCaseSupplier>> createSuppliers(
      GenerationResult.Step<BoundaryInputGenerator, List<InputSpec>> specs, SearchContext context)
      throws IOException, InterruptedException {
    return getGenerator()
        .flatMap(generator -> {
          if (!oracle.hasReference()) return reject(new Message("boundary.no-solution"));
          return GenerationResult.of(
              specs.apply(generator).stream()
                  .<Phase.TestCaseSupplier>map(
                      spec -> () -> generateCase(spec, Long.MAX_VALUE, context))
                  .toList());
        });
  }

  /** Returns ever larger inputs, up to the largest that a brute force can answer. */
  GenerationResult<List<Phase.TestCaseSupplier>> listGrowing(SearchContext context)
      throws IOException, InterruptedException {
    List<Phase.TestCaseSupplier> suppliers = new ArrayList<>();
    for (long size = SIZE_FACTOR * SIZE_FACTOR;
        size < Math.min(context.getMinSlowSize(), Integer.MAX_VALUE);
        size *= SIZE_FACTOR) {
      long maxSize = size;
      List<ReadSite> sites = getGenerator().toOptional().orElseThrow().sites;
      for (InputSpec spec : InputSpec.listLargeSpecs(sites).subList(0, SPECS_PER_SIZE)) {
        suppliers.add(() ->
            context.isTooSlowAt(maxSize)
                ? GenerationResult.ofSkip(SkipReason.REDUNDANT)
                : generateCase(spec.withMaxSize(sites, maxSize), maxSize, context));
      }
    }
    return GenerationResult.of(suppliers);
  }

  GenerationResult<Case> generateCase(InputSpec spec, long size, SearchContext context)
      throws IOException, InterruptedException {
    return getGenerator()
        .flatMap(generator -> toInput(generator.generateInput(spec)))
        .flatMap(validator::filterInput)
        .flatMap(input -> solve(input, size, context));
  }

  private GenerationResult<TestInput> toInput(GeneratedInput generated) {
    if (generated.skipReason.isPresent()) return reject(generated.skipReason.get());
    String sizes = generated.formatSizes();
    Provenance provenance =
        new Provenance.Boundary(
            getValidatorName(), generated.spec.toString(), generated.describeValues(), sizes);
    return GenerationResult.of(
        new TestInput(
            sizes.isEmpty() ? getValidatorName() : sizes,
            generated.input,
            provenance,
            generated.isAtLimit(),
            false));
  }

  /**
   * Computes the expected output. An input at the limits that a brute force cannot answer is still
   * run, for a crash or a limit.
   */
  private GenerationResult<Case> solve(TestInput input, long size, SearchContext context)
      throws IOException, InterruptedException {
    if (!context.isTooSlowAt(size) || !input.isAtTheLimits()) {
      GenerationResult<Case> solved = oracle.solveWithinLimits(input, context);
      boolean isTimeout =
          solved
              .getSkipReason()
              .filter(reason -> reason.kind() == SkipReason.Kind.JURY_TIMEOUT)
              .isPresent();
      if (!isTimeout || !oracle.mayBeBruteForce()) return solved;
      context.recordTimeout(size);
    }
    return input.isAtTheLimits()
        ? GenerationResult.of(oracle.createUnansweredCase(input))
        : GenerationResult.ofSkip(SkipReason.REDUNDANT);
  }
}
