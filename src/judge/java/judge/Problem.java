package judge;

import boj.i18n.InvalidInputException;
import boj.i18n.Message;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.SplittableRandom;

/** What is known about one problem. Inputs are text; all but validate expect a valid one. */
public interface Problem {
  /** Throws IllegalArgumentException if there is no such problem. */
  static Problem withId(String id) {
    for (Problem problem : all()) {
      if (problem.id().equals(id)) return problem;
    }
    throw new InvalidInputException("error.problem", id);
  }

  static Iterable<Problem> all() {
    return ServiceLoader.load(Problem.class, Problem.class.getClassLoader());
  }

  String id();

  int memoryLimitMb();

  /** Throws IllegalArgumentException, naming the cause, unless BOJ could send this input. */
  void validate(String input);

  /** Returns the reference solver's answer. */
  int solve(String input);

  List<Generator> generators();

  List<Mistake> mistakes();

  /** How much there is to follow by eye: the number of puyos, or of jumps. */
  int size(String input);

  /** Valid inputs made by taking something out of this one. */
  List<String> smaller(String input);

  /**
   * Returns a regular expression for the letters of the title, as people write it in a file name.
   */
  default String titlePattern() {
    return id();
  }

  /** Converts {@code saved} to the form that BOJ would send. It does not validate the result. */
  default String tidy(String saved) {
    return saved;
  }

  default Numbers numbers() {
    return Numbers.NONE;
  }

  /** Returns the right play, as lines of a report. */
  default List<Message> play(String input) {
    return List.of();
  }

  /** Ways to reach an answer that is too low by breaking one rule, by the name of the rule. */
  default Map<String, List<Message>> illegalPlays(String input, int answer) {
    return Map.of();
  }

  /** Returns the right play as an SVG document. */
  default String picture(String input) {
    return new Svg(0, 0).toString();
  }

  default Case caseOf(String name, String input) {
    return new Case(name, input, Integer.toString(solve(input)));
  }

  static boolean isGenerated(Case c) {
    return c.isGenerated;
  }

  /** The generators take turns. A seed and an index always give the same case. */
  default Case generate(long seed, int index) {
    Generator generator = generators().get(index % generators().size());
    SplittableRandom random = new SplittableRandom(new SplittableRandom(seed).nextLong() + index);
    String name = generator.name + ", seed " + seed + ", number " + (index + 1);
    return caseOf(name, generator.generate(random, index / generators().size()))
        .withGenerated(true);
  }
}
