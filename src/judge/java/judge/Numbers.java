package judge;

import java.util.List;

/**
 * The numbers of a problem's statement, which the search for a fix may put in but not take away.
 */
public final class Numbers {
  public static final Numbers NONE = new Numbers(List.of(), List.of(), List.of());

  /** Each n for which "x < n" or "x >= n" says something that the statement says. */
  public final List<Integer> limits;

  /** The length that an array needs for each side of the board. */
  public final List<Integer> sides;

  /** The first value and the limit of each loop that the statement calls for. */
  public final List<List<Integer>> ranges;

  public Numbers(List<Integer> limits, List<Integer> sides, List<List<Integer>> ranges) {
    this.limits = limits;
    this.sides = sides;
    this.ranges = ranges;
  }
}
