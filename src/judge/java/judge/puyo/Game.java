package judge.puyo;

import static judge.puyo.Board.EMPTY;
import static judge.puyo.Board.HEIGHT;
import static judge.puyo.Board.WIDTH;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import judge.Mistake;
import judge.puyo.Board.Cells;

/** One game whose rules can be bent. The fields start as the real rules; a mistake changes one. */
final class Game {
  /** The order in which a solution looks for groups. Each goes from left to right. */
  enum Scan {
    ROWS_FROM_TOP,
    ROWS_FROM_FLOOR,
    COLUMNS_FROM_TOP,
    COLUMNS_FROM_FLOOR;

    boolean scansByRows() {
      return this == ROWS_FROM_TOP || this == ROWS_FROM_FLOOR;
    }

    int getScanLine(int[] cell) {
      return !scansByRows() ? cell[0] : this == ROWS_FROM_TOP ? HEIGHT - 1 - cell[1] : cell[1];
    }

    int[] getCell(int line, int along) {
      int row = scansByRows() ? line : along;
      boolean fromTop = this == ROWS_FROM_TOP || this == COLUMNS_FROM_TOP;
      return new int[] {scansByRows() ? along : line, fromTop ? HEIGHT - 1 - row : row};
    }
  }

  Scan scan = Scan.ROWS_FROM_TOP;

  /** Up, down, left and right in the order tried. The digits are the diagonals of a keypad. */
  String steps = "UDLR";

  IntPredicate pops = size -> size >= 4;
  Cells searchStarts = (x, y) -> true;
  Cells searchEnters = (x, y) -> true;
  Cells clears = (x, y) -> true;
  IntPredicate columnFalls = x -> true;

  /** From the colours of the groups that popped together to the chains that they count as. */
  ToIntFunction<String> chainsFor = colours -> 1;

  /** From a column, written from the floor up, to what is left of it after the fall. */
  UnaryOperator<String> gravity = column -> column.replace(".", "");

  /** If set, from a popped group to the cell in whose row or column the scan goes on. */
  Function<List<int[]>, int[]> scanJumpsTo;

  Consumer<Game> afterGroup = game -> {};

  /** From a step that may have left the board to the cell at which it comes back in. */
  UnaryOperator<int[]> wrap = cell -> cell;

  char missedColour = EMPTY;
  int searchLimit = WIDTH * HEIGHT;
  boolean joinsAnyColour;
  boolean sizeIsDepth;
  boolean stepsAddUp;
  boolean keepsMarks;
  boolean marksLastOneSearch;
  boolean keepsSmallGroups;
  boolean shiftsAsFound;
  int firstCount;

  private static final int MAX_PASSES = 40;
  private final char[][] cells = new char[WIDTH][HEIGHT];
  private final List<int[]> group = new ArrayList<>();
  private final List<int[]> toShift = new ArrayList<>();
  private boolean[][] seen = new boolean[WIDTH][HEIGHT];

  int simulateGame(Board board) {
    for (int x = 0; x < WIDTH; x++) setColumn(x, board.pushPuyo(x));
    int chains = firstCount;
    for (int pass = 0; pass < MAX_PASSES; pass++) {
      String colours = popGroups();
      if (colours.isEmpty()) return chains;
      chains += chainsFor.applyAsInt(colours);
      applyGravity();
    }
    return Mistake.NO_ANSWER;
  }

  /** Returns the colour of each popped group. */
  private String popGroups() {
    if (!keepsMarks) clearMarks();
    group.clear();
    StringBuilder colours = new StringBuilder();
    int lineLength = scan.scansByRows() ? WIDTH : HEIGHT;
    for (int first = 0; first < WIDTH * HEIGHT / lineLength; first++) {
      int line = first;
      for (int along = 0; along < lineLength; along++) {
        int[] start = scan.getCell(line, along);
        char colour = cells[start[0]][start[1]];
        if (colour == EMPTY || colour == missedColour || !hasPoppingGroup(start)) continue;
        colours.append(colour);
        if (scanJumpsTo != null) line = scan.getScanLine(scanJumpsTo.apply(group));
        popGroup();
      }
    }
    return colours.toString();
  }

  private boolean hasPoppingGroup(int[] start) {
    if (seen[start[0]][start[1]] || !searchStarts.containsCell(start[0], start[1])) return false;
    if (!keepsSmallGroups) group.clear();
    seen[start[0]][start[1]] = true;
    group.add(start);
    int size = sizeIsDepth ? searchDepthFirst(start) : searchBreadthFirst();
    if (marksLastOneSearch) clearMarks();
    return pops.test(size);
  }

  private int searchBreadthFirst() {
    for (int head = group.size() - 1; head < group.size() && group.size() < searchLimit; head++) {
      int[] from = group.get(head);
      for (int i = 0; i < steps.length(); i++) {
        int[] next = visitCell(from, steps.charAt(i));
        if (next != null && stepsAddUp) from = next;
      }
    }
    return group.size();
  }

  /** Returns the length of its longest path. */
  private int searchDepthFirst(int[] from) {
    int depth = 0;
    for (char step : steps.toCharArray()) {
      int[] next = visitCell(from, step);
      if (next != null) depth = Math.max(depth, searchDepthFirst(next));
    }
    return 1 + depth;
  }

  /** Adds the neighbour to the group and returns it, or returns null if it does not belong. */
  private int[] visitCell(int[] from, char step) {
    int key = "1D3L5R7U9".indexOf(step);
    int[] cell = wrap.apply(new int[] {from[0] + key % 3 - 1, from[1] + key / 3 - 1});
    int x = cell[0];
    int y = cell[1];
    if (x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT || seen[x][y]) return null;
    boolean joins = joinsAnyColour ? cells[x][y] != EMPTY : cells[x][y] == cells[from[0]][from[1]];
    if (!joins || !searchEnters.containsCell(x, y)) return null;
    seen[x][y] = true;

    group.add(cell);
    return cell;
  }

  private void popGroup() {
    for (int[] cell : group) {
      if (shiftsAsFound) {
        toShift.add(cell);
      } else if (clears.containsCell(cell[0], cell[1])) {
        cells[cell[0]][cell[1]] = EMPTY;
      }
    }
    group.clear();
    afterGroup.accept(this);
  }

  void clearMarks() {
    seen = new boolean[WIDTH][HEIGHT];
  }

  void applyGravity() {
    for (int[] cell : toShift) {
      setColumn(
          cell[0], new StringBuilder().append(cells[cell[0]]).deleteCharAt(cell[1]).toString());
    }
    toShift.clear();
    for (int x = 0; x < WIDTH; x++) {
      if (columnFalls.test(x)) setColumn(x, gravity.apply(new String(cells[x])));
    }
  }

  private void setColumn(int x, String column) {
    for (int y = 0; y < HEIGHT; y++) cells[x][y] = y < column.length() ? column.charAt(y) : EMPTY;
  }
}
