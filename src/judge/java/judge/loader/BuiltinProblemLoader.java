package judge.loader;

import boj.format.ResourceLimits;
import boj.process.BoundedOutputBuffer;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.Case;
import judge.Problem;
import judge.model.DiagnosisModel;
import judge.model.GenerationResult;
import judge.model.HealthCheck;
import judge.model.InputValidator;
import judge.model.Oracle;
import judge.model.Phase;
import judge.model.ProblemDefinition;
import judge.model.ProblemResources;
import judge.model.SearchGoal;
import judge.model.SearchSettings;
import judge.model.SubmissionFilter;

/** Loads a check of 11559 or 16928: stored cases, and then generated ones. */
public final class BuiltinProblemLoader {
  public static final int DEFAULT_GENERATED_COUNT = 5000;
  private static final int SEARCH_SECONDS = 15;
  private static final int PATCH_VALIDATION_SECONDS = 8;

  private final Problem problem;
  private final List<Case> bundled;
  private final InstantSource clock;

  public BuiltinProblemLoader(Problem problem, List<Case> bundled, InstantSource clock) {
    this.problem = problem;
    this.bundled = bundled;
    this.clock = clock;
  }

  /** Without {@code generatedCount}, the default number of inputs is run as far as time allows. */
  public ProblemDefinition load(List<Case> stored, long seed, Optional<Integer> generatedCount) {
    int seconds = generatedCount.isPresent() ? Phase.UNTIMED : SEARCH_SECONDS;
    return load(stored, seed, generatedCount.orElse(DEFAULT_GENERATED_COUNT), seconds);
  }

  private ProblemDefinition load(List<Case> stored, long seed, int generatedCount, int seconds) {
    IntFunction<Case> generator =
        startGenerator(seed, Math.min(generatedCount, DEFAULT_GENERATED_COUNT));
    List<Phase> phases =
        List.of(
            new Phase(
                Phase.Kind.STORED,
                "testdata",
                Phase.UNTIMED,
                createSource(stored.size(), stored::get)),
            new Phase(
                Phase.Kind.GENERATED,
                "generators",
                seconds,
                createSource(generatedCount, generator)));
    Pattern title = Pattern.compile("(?i)" + problem.titlePattern());
    List<Case> allStored = Stream.concat(stored.stream(), bundled.stream()).distinct().toList();
    return new ProblemDefinition(
        problem.id(),
        // Both problems give 1 s, and their answer is one number.
        new ResourceLimits(1000, problem.memoryLimitMb(), BoundedOutputBuffer.SHORT_OUTPUT_KIB),
        new SearchSettings(SearchGoal.EVERY_FAILURE, problem::size, false, false),
        _ -> phases,
        InputValidator.ACCEPT_ALL,
        Oracle.TRUSTED,
        HealthCheck.HEALTHY,
        new SubmissionFilter(
            name -> title.matcher(name.replaceAll("\\P{L}", "")).find(), _ -> false),
        Optional.of(new DiagnosisModel(problem, bundled, ~seed, clock)),
        clock,
        () -> load(allStored, seed + 1, DEFAULT_GENERATED_COUNT, PATCH_VALIDATION_SECONDS),
        ProblemResources.NONE);
  }

  /**
   * Generating an input takes longer than running it, so the first {@code count} are generated on
   * the core that is idle during compilation, and kept for the next submission.
   */
  private IntFunction<Case> startGenerator(long seed, int count) {
    Map<Integer, Case> cache = new ConcurrentHashMap<>();
    IntFunction<Case> generator =
        index ->
            index > 2 * DEFAULT_GENERATED_COUNT
                ? problem.generate(seed, index)
                : cache.computeIfAbsent(index, _ -> problem.generate(seed, index));
    Thread.ofPlatform().daemon().start(() -> IntStream.range(0, count).forEach(generator::apply));
    return generator;
  }

  private static Phase.Source createSource(int count, IntFunction<Case> cases) {
    return () ->
        GenerationResult.of(
            IntStream.range(0, count)
                .<Phase.TestCaseSupplier>mapToObj(
                    index -> () -> GenerationResult.of(cases.apply(index)))
                .toList());
  }
}
