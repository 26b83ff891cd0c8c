package judge;

import boj.format.ResourceLimits;
import boj.i18n.JudgeException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import judge.loader.BuiltinProblemLoader;
import judge.model.ProblemDefinition;
import testkit.Repository;

/** The testdata directory. */
public final class Testdata {
  public static final Path DIRECTORY = Repository.resolveTestdata("11559").getParent();

  /** Stands still, so that no time budget runs out on a slow machine. */
  public static final InstantSource CLOCK = InstantSource.fixed(Instant.EPOCH);

  /** Those of 16928. */
  public static final ResourceLimits LIMITS = new ResourceLimits(1000, 512, 64);

  private Testdata() {}

  /** A malformed case fails TestdataTest, and is skipped here so that it fails nothing else. */
  public static List<Case> readCases(String id) throws IOException {
    List<Case> cases = Case.readAll(DIRECTORY.resolve(id));
    cases.removeIf(c -> !isValidCase(id, c));
    return cases;
  }

  private static boolean isValidCase(String id, Case c) {
    try {
      Bundled.requireSound(Problem.withId(id), c);
      return true;
    } catch (JudgeException e) {
      return false;
    }
  }

  public static ProblemDefinition loadBuiltin(
      Problem problem, List<Case> cases, int generatedCount) {
    return new BuiltinProblemLoader(problem, cases, CLOCK)
        .load(cases, 1, Optional.of(generatedCount));
  }
}
