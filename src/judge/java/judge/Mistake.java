package judge;

import static java.util.stream.Collectors.toList;

import boj.format.Text;
import boj.i18n.Message;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/** One way to get the rules wrong, which can be run like a solution. */
public final class Mistake {
  /** The answer of a mistake that loops or gets stuck. */
  public static final int NO_ANSWER = -1;

  /** The answer of a mistake that is slow here, so that a real program may or may not finish. */
  public static final int UNKNOWN = -2;

  public final String name;
  public final String explanation;
  private final List<ToIntFunction<String>> solvers;

  /** Some mistakes are commonly written in several forms. The first gives its answer. */
  public Mistake(String name, String explanation, List<ToIntFunction<String>> solvers) {
    this.name = name;
    this.explanation = explanation;
    this.solvers = solvers;
  }

  public Mistake(String name, String explanation, ToIntFunction<String> solver) {
    this(name, explanation, List.of(solver));
  }

  /** Returns one that the resource bundles explain, under "mistake." and its name. */
  public static Mistake catalogued(String name, List<ToIntFunction<String>> solvers) {
    return new Mistake(name, new Message("mistake." + name).toString(), solvers);
  }

  /** Returns the kinds of change, in the search for a fix, that mean this very mistake. */
  public List<String> mendedBy() {
    return Arrays.asList(
        Text.readProperties(Mistake.class, "mends.properties").getProperty(name, "").split(" "));
  }

  public List<Mistake> forms() {
    return solvers.stream().map(solver -> new Mistake(name, explanation, solver)).collect(toList());
  }

  public int answer(String input) {
    return solvers.get(0).applyAsInt(input);
  }

  /** Returns whether any of its forms answers this case wrongly. */
  public boolean isCaughtBy(Case c) {
    return solvers.stream()
        .mapToInt(solver -> solver.applyAsInt(c.input))
        .anyMatch(answer -> answer != UNKNOWN && !c.accepts(Integer.toString(answer)));
  }
}
