package judge.loader;

import boj.format.Origin;
import boj.format.ProgramRole;
import boj.format.Provenance;
import boj.format.TestCaseFiles;
import boj.jury.JuryProgram;
import boj.jury.JuryProgramRegistry;
import boj.jury.ProblemPackage;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.Case;
import judge.boundary.InputSpec;
import judge.model.GenerationResult;
import judge.model.Phase;
import judge.model.ShrinkSupport;
import judge.model.SkipReason;
import judge.model.TestSource;

/** Decides which cases a check of a problem directory runs, and in what order. */
final class PackageTestSource implements TestSource {
  /** CONTRIBUTING.md has the measurement behind these counts of seeds. */
  private static final int DEFAULT_SEED_COUNT = 500;

  private static final int EARLY_SEED_COUNT = 100;

  /** A generator in any other language than C or C++ takes tens of times as long to start. */
  private static final int SLOW_GENERATOR_SEED_COUNT = 300;

  /** Enough to catch 99 in 100 programs whose random numbers spoil one run in a thousand. */
  private static final int RANDOMIZED_SEED_COUNT = 5000;

  /** More than --random allows, so that neighbouring values of --seed share no input. */
  private static final int SEEDS_PER_CHECK = 1_000_000;

  /** The largest prime below 10^9, so that a generator may read its seed as an int. */
  private static final BigInteger SEED_MODULUS = BigInteger.valueOf(999_999_937);

  private static final long SEED_OFFSET = 123_456_789;

  /** A check is a count of inputs, and only a slow program reaches these time budgets. */
  private static final int PHASE_SECONDS = 20;

  private static final int SMALL_INPUT_SECONDS = 5;

  /**
   * The early seeds get no longer than this, since they are all run again after the large inputs.
   */
  private static final int EARLY_SEED_SECONDS = 1;

  private final PackageCaseFactory factory;
  private final BoundaryTestSource boundary;
  private final PackageProblemLoader.Selection selection;
  private final boolean generatesInputs;
  private final List<Phase.TestCaseSupplier> stored = new ArrayList<>();
  private final List<JuryProgram> generators;
  private final List<JuryProgram> fixedGenerators;
  private final ExampleDatabase examples;
  private final PackageShrinkSupport shrinkSupport;
  private final CaseMemory memory;
  private final Set<UUID> reproducedDigests = ConcurrentHashMap.newKeySet();

  /** As they were at the start, so that every member of a study group gets the same check. */
  private final List<Provenance> counterexamples;

  /** Starts to build the generators, which goes on while the stored cases run. */
  PackageTestSource(
      ProblemPackage files,
      JuryProgramRegistry registry,
      PackageCaseFactory factory,
      BoundaryTestSource boundary,
      PackageShrinkSupport shrinkSupport,
      JuryOutputCache cache,
      PackageProblemLoader.Selection selection)
      throws IOException {
    this.factory = factory;
    this.boundary = boundary;
    this.shrinkSupport = shrinkSupport;
    this.selection = selection;
    generatesInputs = selection.isComplete() && !files.metadata.hasNoInput();
    boolean usesSeeds = generatesInputs && selection.seedCount().orElse(1) > 0;
    generators = usesSeeds ? registry.registerRole(ProgramRole.GENERATOR) : List.of();
    fixedGenerators = registry.registerRole(ProgramRole.FIXED_GENERATOR);
    examples = new ExampleDatabase(cache);
    counterexamples = examples.load();
    memory = new CaseMemory(cache);
    List<TestCaseFiles> caseFiles = new ArrayList<>(selection.extraCases());
    if (selection.isComplete()) caseFiles.addAll(files.listStoredCases());
    caseFiles.forEach(file -> stored.add(() -> factory.readCase(file)));
    if (selection.isComplete() && !generatesInputs) stored.add(factory::createCaseWithoutInput);
    generators.forEach(JuryProgram::startBuild);
    if (generatesInputs && selection.purpose() != PackageProblemLoader.Purpose.EXPORT) {
      boundary.startBuild();
    }
  }

  /** Returns false if it has only the inputs that the user has named, or no input at all. */
  boolean generatesInputs() {
    return generatesInputs;
  }

  boolean hasSeededGenerator() {
    return !generators.isEmpty();
  }

  @Override
  public List<Phase> createPhases(boolean isSubmissionRandomized) {
    SearchContext context = new SearchContext();
    List<Phase> phases = new ArrayList<>();
    if (generatesInputs && selection.seedCount().isEmpty()) {
      List<Phase.TestCaseSupplier> replays =
          (isWatched() ? examples.load() : counterexamples)
              .stream().<Phase.TestCaseSupplier>map(each -> () -> replay(each, context)).toList();
      phases.add(
          createPhase(Phase.Kind.REPLAYED, "counterexamples", () -> GenerationResult.of(replays)));
    }
    phases.add(
        new Phase(Phase.Kind.STORED, "stored", Phase.UNTIMED, () -> GenerationResult.of(stored)));
    if (!generatesInputs) return phases;
    int seedCount = selection.seedCount().orElse(getDefaultSeedCount(isSubmissionRandomized));
    addSeededPhases(phases, Math.min(seedCount, EARLY_SEED_COUNT), EARLY_SEED_SECONDS);
    phases.add(
        keepInMemory(
            new Phase(
                Phase.Kind.BOUNDARY,
                "small",
                getBudget(SMALL_INPUT_SECONDS),
                () -> boundary.listSmall(context))));
    phases.add(
        keepInMemory(createPhase(Phase.Kind.BOUNDARY, "large", () -> boundary.listLarge(context))));
    phases.add(
        keepInMemory(
            createPhase(Phase.Kind.BOUNDARY, "corridor", () -> boundary.listCorridors(context))));
    List<Phase.TestCaseSupplier> fixed =
        fixedGenerators.stream()
            .<Phase.TestCaseSupplier>map(each -> () -> factory.generateCase(each, Optional.empty()))
            .toList();
    phases.add(
        keepInMemory(createPhase(Phase.Kind.FIXED, "singlegen", () -> GenerationResult.of(fixed))));
    phases.add(createPhase(Phase.Kind.BOUNDARY, "steps", () -> boundary.listGrowing(context)));
    if (seedCount > EARLY_SEED_COUNT) addSeededPhases(phases, seedCount, PHASE_SECONDS);
    return phases;
  }

  private boolean isWatched() {
    return selection.purpose() == PackageProblemLoader.Purpose.WATCH;
  }

  private Phase keepInMemory(Phase phase) {
    return isWatched() ? memory.wrap(phase) : phase;
  }

  private int getDefaultSeedCount(boolean isSubmissionRandomized) {
    if (isSubmissionRandomized) return RANDOMIZED_SEED_COUNT;
    return generators.stream().allMatch(each -> each.getLanguage().isNative())
        ? DEFAULT_SEED_COUNT
        : SLOW_GENERATOR_SEED_COUNT;
  }

  private Phase createPhase(Phase.Kind kind, String name, Phase.Source source) {
    return new Phase(kind, name, getBudget(PHASE_SECONDS), source);
  }

  private int getBudget(int seconds) {
    return selection.seedCount().isEmpty() ? seconds : Phase.UNTIMED;
  }

  /** The generators take the seeds in turn. */
  private void addSeededPhases(List<Phase> phases, int seedCount, int seconds) {
    for (JuryProgram generator : generators) {
      List<String> seeds =
          IntStream.range(0, seedCount)
              .filter(index -> generators.get(index % generators.size()) == generator)
              .mapToObj(this::deriveSeed)
              .toList();
      int budget = getBudget(Math.max(1, seconds / generators.size()));
      phases.add(
          keepInMemory(
              new Phase(
                  Phase.Kind.GENERATED,
                  generator.name,
                  budget,
                  () -> factory.createSuppliers(generator, seeds))));
    }
  }

  /**
   * Returns a generator's argument. Consecutive seeds give the same first draw in java.util.Random
   * and in testlib, so they are spread by x^5, which is a permutation modulo {@code SEED_MODULUS}.
   */
  private String deriveSeed(int index) {
    long position = (selection.seed() - 1) * SEEDS_PER_CHECK + index + 1;
    return BigInteger.valueOf(position + SEED_OFFSET)
        .modPow(BigInteger.valueOf(5), SEED_MODULUS)
        .toString();
  }

  private GenerationResult<Case> replay(Provenance provenance, SearchContext context)
      throws IOException, InterruptedException {
    return switch (provenance) {
      case Provenance.Seeded(String file, String seed) ->
          factory.generateCase(getGenerator(file), Optional.of(seed));
      case Provenance.FixedGenerator(String file) ->
          factory.generateCase(getGenerator(file), Optional.empty());
      case Provenance.Boundary each ->
          boundary.generateCase(InputSpec.parse(each.spec()), Long.MAX_VALUE, context);
      case Provenance.Shrunk shrunk -> shrinkSupport.restoreCase(shrunk);
      case Provenance.Stored _ -> GenerationResult.ofSkip(SkipReason.REDUNDANT);
    };
  }

  private JuryProgram getGenerator(String name) {
    return Stream.concat(generators.stream(), fixedGenerators.stream())
        .filter(each -> each.name.equals(name))
        .findFirst()
        .orElseThrow();
  }

  @Override
  public void saveCounterexample(Case c) {
    if (c.mayBeHarderThanBoj()) examples.saveExample(c.origin.orElseThrow().provenance());
  }

  @Override
  public boolean isReproducible(Case c) throws IOException, InterruptedException {
    Origin origin = c.origin.orElseThrow();
    if (origin.provenance() instanceof Provenance.Seeded(String file, String seed)
        && !reproducedDigests.contains(origin.digest())) {
      if (!PackageCaseFactory.reproducesInput(getGenerator(file), seed, c.input)) return false;
      reproducedDigests.add(origin.digest());
    }
    return true;
  }

  @Override
  public Optional<ShrinkSupport> getShrinkSupport() throws InterruptedException {
    return generatesInputs && shrinkSupport.validator().isUsable()
        ? Optional.of(shrinkSupport)
        : Optional.empty();
  }

  @Override
  public Optional<String> formatSizes(Case c) {
    String sizes =
        c.origin.orElseThrow().provenance() instanceof Provenance.Boundary each
            ? each.sizes()
            : boundary.formatLeadingSizes(c.input);
    return Optional.of(sizes).filter(text -> !text.isEmpty());
  }
}
