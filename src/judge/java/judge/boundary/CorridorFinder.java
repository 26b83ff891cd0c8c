package judge.boundary;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Works out which symbols of a grid are the floor, the wall, the start and the goal. It draws a
 * small corridor with each assignment, and keeps the one for which the reference's answer is the
 * largest.
 */
public final class CorridorFinder {
  private static final int MAX_SYMBOLS = 5;

  /** The sizes differ, so that a row's length can be told from the number of rows. */
  private static final int SMALL_HEIGHT = 11;

  private static final int SMALL_WIDTH = 13;

  /** The size of every grid when the validator's reads were found. */
  private static final int SURVEYED_CELLS = 16;

  private static final Pattern FIRST_NUMBER = Pattern.compile("\\d{1,18}\\b");

  /** Returns the expected output, or empty if the input is invalid or cannot be answered. */
  public interface Solver {
    Optional<String> solve(String input) throws IOException, InterruptedException;
  }

  private final BoundaryInputGenerator generator;
  private final Solver solver;

  public CorridorFinder(BoundaryInputGenerator generator, Solver solver) {
    this.generator = generator;
    this.solver = solver;
  }

  /** Returns the specification of a full-size corridor, or empty if the input is no such grid. */
  public Optional<InputSpec> findSpec() throws IOException, InterruptedException {
    if (generator.sites.stream()
        .noneMatch(site ->
            site.count >= SURVEYED_CELLS
                || (site.kind == ReadSite.Kind.LETTERS && site.count > 1))) {
      return Optional.empty();
    }
    InputSpec small = InputSpec.ofRandomValues(generator.sites, SMALL_HEIGHT, SMALL_WIDTH);
    InputSpec solved = generator.solveConstraints(small).spec;
    Optional<Corridor.Grid> grid =
        Corridor.Grid.find(generator.runAttempt(small.withTextFormatOf(solved), true).input);
    if (grid.isEmpty() || grid.get().listSymbols().size() > MAX_SYMBOLS) return Optional.empty();
    Optional<Corridor> best = Optional.empty();
    long bestAnswer = 0;
    for (Corridor corridor : listAssignments(grid.get().listSymbols())) {
      Matcher number = FIRST_NUMBER.matcher(solver.solve(corridor.drawOn(grid.get())).orElse(""));
      if (!number.lookingAt() || Long.parseLong(number.group()) <= bestAnswer) continue;
      bestAnswer = Long.parseLong(number.group());
      best = Optional.of(corridor);
    }
    return best.map(
        InputSpec.ofRandomValues(generator.sites, ReadSpec.NO_BOUND, ReadSpec.NO_BOUND)
                .withTextFormatOf(solved)
            ::withCorridor);
  }

  private static List<Corridor> listAssignments(List<String> symbols) {
    List<Corridor> corridors = new ArrayList<>();
    for (String wall : symbols) {
      List<String> others = symbols.stream().filter(symbol -> !symbol.equals(wall)).toList();
      for (String open : others) {
        for (String start : others) {
          for (String goal : others) {
            Collections.addAll(
                corridors,
                new Corridor(open, wall, start, goal, false),
                new Corridor(open, wall, start, goal, true));
          }
        }
      }
    }
    return corridors;
  }
}
