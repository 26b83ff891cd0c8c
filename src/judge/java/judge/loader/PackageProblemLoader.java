package judge.loader;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import boj.format.TestCaseFiles;
import boj.format.Text;
import boj.jury.JuryProgramRegistry;
import boj.jury.ProblemPackage;
import boj.language.DiskCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.boundary.BoundaryInputGenerator;
import judge.model.ProblemDefinition;
import judge.model.SearchGoal;
import judge.model.SearchSettings;
import judge.model.SubmissionFilter;

/** Loads a check of any other problem, from its directories. */
public final class PackageProblemLoader {
  private final ProblemPackage files;
  private final JuryProgramRegistry registry;
  private final JuryOutputCache cache;
  private final InstantSource clock;
  private final Map<Long, ProblemDefinition> reloadedBySeed = new HashMap<>();

  /**
   * The inputs that the command line asks for.
   *
   * @param extraCases the user's own stored cases
   * @param isComplete false if only {@code extraCases} are run
   * @param seedCount replaces the default number of seeds, and removes the time budgets
   */
  public record Selection(
      List<TestCaseFiles> extraCases,
      boolean isComplete,
      Optional<Integer> seedCount,
      long seed,
      Purpose purpose) {}

  public enum Purpose {
    CHECK,
    /** The problem is checked again and again, so its cases are kept in memory. */
    WATCH,
    /** Only small cases are needed. */
    EXPORT
  }

  private PackageProblemLoader(
      ProblemPackage files,
      JuryProgramRegistry registry,
      JuryOutputCache cache,
      InstantSource clock) {
    this.files = files;
    this.registry = registry;
    this.cache = cache;
    this.clock = clock;
  }

  public static ProblemDefinition load(
      ProblemPackage files, Selection selection, DiskCache diskCache, InstantSource clock)
      throws IOException {
    Map<String, String> texts = BoundaryInputGenerator.readHeaders();
    for (Path file : files.ownPrograms) {
      texts.merge(files.getLabel(file), Files.readString(file, ISO_8859_1), String::concat);
    }
    JuryProgramRegistry registry = new JuryProgramRegistry(files, diskCache);
    try {
      return new PackageProblemLoader(
              files,
              registry,
              new JuryOutputCache(diskCache, Text.computeDigest(texts.toString())),
              clock)
          .load(selection);
    } catch (IOException e) {
      registry.close();
      throw e;
    }
  }

  private ProblemDefinition load(Selection selection) throws IOException {
    ReferenceOracle oracle = new ReferenceOracle(files, registry, cache, clock);
    PackageInputValidator validator = new PackageInputValidator(files, registry, cache);
    BoundaryTestSource boundary =
        new BoundaryTestSource(oracle, validator, registry, cache, selection.seed());
    PackageCaseFactory factory = new PackageCaseFactory(files, oracle, validator, boundary, cache);
    PackageTestSource source =
        new PackageTestSource(
            files,
            registry,
            factory,
            boundary,
            new PackageShrinkSupport(validator, oracle, cache),
            cache,
            selection);
    Selection next =
        new Selection(
            selection.extraCases(), true, Optional.empty(), selection.seed() + 1, Purpose.CHECK);
    SearchGoal goal =
        selection.seedCount().isPresent() ? SearchGoal.EVERY_FAILURE : SearchGoal.SHORTEST_FAILURE;
    return new ProblemDefinition(
        String.valueOf(files.paths.getFirst().toAbsolutePath().normalize().getFileName()),
        files.limits,
        new SearchSettings(goal, String::length, source.generatesInputs(), true),
        source,
        validator,
        oracle,
        new PackageHealthCheck(files, registry, oracle, source),
        new SubmissionFilter(files::matchesTitle, files::isJuryFile),
        Optional.empty(),
        clock,
        () -> reloadDefinition(next),
        new PackageResources(
            registry, cache, selection.seedCount().isEmpty(), files.metadata.getTolerance()));
  }

  private synchronized ProblemDefinition reloadDefinition(Selection selection) throws IOException {
    if (!reloadedBySeed.containsKey(selection.seed())) {
      reloadedBySeed.put(selection.seed(), load(selection));
    }
    return reloadedBySeed.get(selection.seed());
  }
}
