package judge;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Fifty seeded inputs from one generator. */
public final class Samples {
  private Samples() {}

  public static List<Case> of(Problem problem, String generator) {
    Generator named =
        problem.generators().stream().filter(g -> g.name.equals(generator)).findAny().get();
    SplittableRandom random = new SplittableRandom(1);
    return Stream.generate(() -> problem.caseOf(generator, named.generate(random)))
        .limit(50)
        .collect(toList());
  }

  /** Returns how many of them catch the mistake. */
  public static long isCaught(Problem problem, String generator, String mistake) {
    Mistake named = problem.mistakes().stream().filter(m -> m.name.equals(mistake)).findAny().get();
    return of(problem, generator).stream().filter(named::isCaughtBy).count();
  }
}
