package judge.boundary;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A corridor that winds through a grid, row by row.
 *
 * @param start the symbol at one end, which may equal {@code open}; likewise {@code goal} at the
 *     other
 * @param isEnclosed whether a wall surrounds it, with the goal as its only gap
 */
record Corridor(String open, String wall, String start, String goal, boolean isEnclosed) {
  private static final int MIN_SIDE = 5;

  /**
   * The lines [from, to) of an input. Cells are separated by {@code separator}, which may be "".
   */
  record Grid(List<String> lines, int from, int to, String separator) {
    /** Returns the longest run of lines of one width, if it is large enough for a corridor. */
    static Optional<Grid> find(String input) {
      List<String> lines = input.lines().toList();
      int[] widths =
          lines.stream()
              .mapToInt(line -> line.contains(" ") ? -line.split(" ").length : line.length())
              .toArray();
      Optional<Grid> best = Optional.empty();
      for (int from = 0, to = 0; from < lines.size(); from = to) {
        while (to < lines.size() && widths[to] == widths[from]) to++;
        int minHeight = best.map(grid -> grid.to() - grid.from() + 1).orElse(MIN_SIDE);
        if (to - from >= minHeight && Math.abs(widths[from]) >= MIN_SIDE) {
          best = Optional.of(new Grid(lines, from, to, widths[from] < 0 ? " " : ""));
        }
      }
      return best;
    }

    List<String> listSymbols() {
      return lines.subList(from, to).stream()
          .flatMap(line -> Stream.of(line.split(separator)))
          .distinct()
          .sorted()
          .toList();
    }
  }

  /** Parses the result of toString. */
  static Corridor parse(String text) {
    String[] fields = text.split(" ");
    return new Corridor(
        fields[0], fields[1], fields[2], fields[3], Boolean.parseBoolean(fields[4]));
  }

  /** Returns the input of {@code grid}, with this corridor in place of its cells. */
  String drawOn(Grid grid) {
    int width = grid.lines().get(grid.from()).split(grid.separator()).length;
    String[][] cells = new String[grid.to() - grid.from()][width];
    for (String[] row : cells) Arrays.fill(row, wall);
    int first = isEnclosed ? 1 : 0;
    int lastRow = cells.length - 1 - first;
    int lastColumn = width - 1 - first;
    int column = first;
    for (int row = first; row <= lastRow; row++) {
      if ((row - first) % 2 == 0 || row == lastRow) {
        Arrays.fill(cells[row], first, lastColumn + 1, open);
        column = first + lastColumn - column;
      } else {
        cells[row][column] = open;
      }
    }
    cells[first][first] = start;
    cells[cells.length - 1][column] = goal;
    List<String> lines = new ArrayList<>(grid.lines());
    for (int row = 0; row < cells.length; row++) {
      lines.set(grid.from() + row, String.join(grid.separator(), cells[row]));
    }
    return String.join("\n", lines) + "\n";
  }

  @Override
  public String toString() {
    return String.join(" ", open, wall, start, goal, Boolean.toString(isEnclosed));
  }
}
