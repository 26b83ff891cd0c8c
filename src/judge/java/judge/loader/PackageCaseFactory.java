package judge.loader;

import boj.format.Provenance;
import boj.format.TestCaseFiles;
import boj.grading.RunResult;
import boj.i18n.Message;
import boj.jury.JuryProgram;
import boj.jury.ProblemPackage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.Case;
import judge.boundary.BoundaryInputGenerator;
import judge.model.GenerationResult;
import judge.model.Phase;
import judge.model.SkipReason;

/** Creates cases from a problem's stored inputs and from what its generators print. */
final class PackageCaseFactory {
  /** Three different inputs in this many seeds show that a generator uses them. */
  private static final int MIN_PROBE_SEEDS = 10;

  /** A generator that has given only one input in this many seeds ignores them. */
  private static final int MAX_PROBE_SEEDS = 50;

  /** Real data has tens of test cases in one input. */
  private static final int MAX_TEST_CASES = 100;

  private static final Pattern FIRST_NUMBER = Pattern.compile("\\d{1,18}\\b");

  private final ProblemPackage files;
  private final ReferenceOracle oracle;
  private final PackageInputValidator validator;
  private final BoundaryTestSource boundary;
  private final JuryOutputCache cache;

  PackageCaseFactory(
      ProblemPackage files,
      ReferenceOracle oracle,
      PackageInputValidator validator,
      BoundaryTestSource boundary,
      JuryOutputCache cache) {
    this.files = files;
    this.oracle = oracle;
    this.validator = validator;
    this.boundary = boundary;
    this.cache = cache;
  }

  GenerationResult<Case> readCase(TestCaseFiles file) throws IOException, InterruptedException {
    return attachAnswer(
        TestInput.ofStored(files.getLabel(file.getInputFile().orElseThrow()), file.readInput()),
        file.getAnswerFile());
  }

  GenerationResult<Case> createCaseWithoutInput() throws IOException, InterruptedException {
    return oracle.solve(TestInput.ofStored("outputOnly", ""));
  }

  private GenerationResult<Case> attachAnswer(TestInput input, Optional<Path> answer)
      throws IOException, InterruptedException {
    return answer.isPresent()
        ? GenerationResult.of(oracle.readStoredAnswer(input, answer.get()))
        : oracle.solve(input);
  }

  /** A fixed generator has no {@code seed}. */
  GenerationResult<Case> generateCase(JuryProgram generator, Optional<String> seed)
      throws IOException, InterruptedException {
    Provenance provenance =
        seed.isPresent()
            ? new Provenance.Seeded(generator.name, seed.get())
            : new Provenance.FixedGenerator(generator.name);
    Optional<Path> answer =
        seed.isPresent() ? Optional.empty() : TestCaseFiles.of(generator.file).getAnswerFile();
    return generateInput(generator, seed)
        .flatMap(text -> classifyInputSize(formatName(generator, seed), text, provenance))
        .flatMap(validator::filterInput)
        .flatMap(input -> attachAnswer(input, answer));
  }

  private static String formatName(JuryProgram generator, Optional<String> seed) {
    return generator.name + seed.map(value -> " " + value).orElse("");
  }

  /** The first number of an input tells whether it is at the limits, or has too many test cases. */
  private GenerationResult<TestInput> classifyInputSize(
      String name, String text, Provenance provenance) throws IOException, InterruptedException {
    Matcher first = FIRST_NUMBER.matcher(text);
    long number = first.lookingAt() ? Long.parseLong(first.group()) : -1;
    boolean mayBeAtLimits =
        number >= 0
            && (provenance instanceof Provenance.FixedGenerator
                || text.length() > Case.MOST_IF_SMALL);
    Optional<BoundaryInputGenerator> generator =
        mayBeAtLimits || number > MAX_TEST_CASES
            ? boundary.getGenerator().toOptional()
            : Optional.empty();
    if (number > MAX_TEST_CASES
        && generator.filter(BoundaryInputGenerator::startsWithUnboundedCount).isPresent()) {
      return GenerationResult.ofSkip(
          SkipReason.Kind.REJECTED,
          provenance.file(),
          new Message("jury.open-count", name, number));
    }
    boolean isAtLimits =
        mayBeAtLimits && generator.filter(each -> each.isFirstSizeLimit(number)).isPresent();
    return GenerationResult.of(new TestInput(name, text, provenance, isAtLimits, false));
  }

  private GenerationResult<String> generateInput(JuryProgram generator, Optional<String> seed)
      throws IOException, InterruptedException {
    return cache.get(() -> runGenerator(generator, seed), "input", generator.name, seed.orElse(""));
  }

  private static GenerationResult<String> runGenerator(JuryProgram generator, Optional<String> seed)
      throws IOException, InterruptedException {
    return build(generator)
        .flatMap(_ -> {
          String name = formatName(generator, seed);
          RunResult run =
              generator.run("", generator.getTimeoutMillis(), seed.stream().toArray(String[]::new));
          if (run.hasFailed()) return JuryErrors.skipInput(generator, name, run);
          if (run.output.isEmpty()) {
            return GenerationResult.ofSkip(
                SkipReason.Kind.JURY_ERROR, generator.name, new Message("jury.silent", name));
          }
          return GenerationResult.of(TestCaseFiles.normalizeLineEndings(run.output));
        });
  }

  private static GenerationResult<JuryProgram> build(JuryProgram generator)
      throws InterruptedException {
    Optional<Message> error = generator.awaitBuildError();
    return error.isPresent()
        ? GenerationResult.ofSkip(SkipReason.Kind.JURY_ERROR, generator.name, error.get())
        : GenerationResult.of(generator);
  }

  /** Returns whether {@code seed} gives {@code input} again, bypassing the cache. */
  static boolean reproducesInput(JuryProgram generator, String seed, String input)
      throws IOException, InterruptedException {
    return runGenerator(generator, Optional.of(seed))
        .toOptional()
        .filter(input::equals)
        .isPresent();
  }

  /** Skips a generator that does not build, or that ignores its seeds. */
  GenerationResult<List<Phase.TestCaseSupplier>> createSuppliers(
      JuryProgram generator, List<String> seeds) throws IOException, InterruptedException {
    return build(generator)
        .flatMap(_ -> {
          if (seeds.size() >= MIN_PROBE_SEEDS
              && ignoresSeeds(
                  generator, seeds.subList(0, Math.min(MAX_PROBE_SEEDS, seeds.size())))) {
            return GenerationResult.ofSkip(
                SkipReason.Kind.JURY_ERROR, generator.name, new Message("jury.ignores-seed"));
          }
          return GenerationResult.of(
              seeds.stream()
                  .<Phase.TestCaseSupplier>map(
                      seed -> () -> generateCase(generator, Optional.of(seed)))
                  .toList());
        });
  }

  private boolean ignoresSeeds(JuryProgram generator, List<String> seeds)
      throws IOException, InterruptedException {
    Set<String> inputs = new LinkedHashSet<>();
    for (int i = 0; i < seeds.size(); i++) {
      Optional<String> input = generateInput(generator, Optional.of(seeds.get(i))).toOptional();
      if (input.isEmpty()) return false; // The search will come to this seed, and report the error.
      inputs.add(input.get());
      if (inputs.size() > 2 && i < MIN_PROBE_SEEDS) return false;
    }
    // A clock shows in that the first seed now gives something else, as a short list never does.
    return inputs.size() == 1
        || !reproducesInput(generator, seeds.getFirst(), inputs.iterator().next());
  }
}
