package judge.puyo;

import static boj.i18n.InvalidInputException.ofLine;

import boj.format.Text;
import boj.i18n.InvalidInputException;
import java.util.Arrays;
import java.util.function.IntFunction;

/** A settled board: six stacks of puyos, each written from the floor up. Immutable. */
final class Board {
  static final int WIDTH = 6;
  static final int HEIGHT = 12;
  static final String COLOURS = "RGBPY";
  static final char EMPTY = '.';

  private final String[] stacks = new String[WIDTH];

  Board(IntFunction<String> stackAt) {
    Arrays.setAll(stacks, stackAt);
  }

  /** Parses an input strictly: it accepts the official format and nothing else. */
  static Board parse(String input) {
    String[] rows = Text.splitStrictLines(input);
    if (rows.length != HEIGHT) {
      throw new InvalidInputException("invalid.rows", rows.length);
    }
    StringBuilder[] stacks = new StringBuilder[WIDTH];
    Arrays.setAll(stacks, x -> new StringBuilder());
    for (int y = 0; y < HEIGHT; y++) {
      int line = HEIGHT - y;
      String row = rows[line - 1];
      if (row.length() != WIDTH) throw ofLine(line, "invalid.cells", row.length());
      for (int x = 0; x < WIDTH; x++) {
        char cell = row.charAt(x);
        if (cell == EMPTY) continue;
        if (COLOURS.indexOf(cell) < 0) throw ofLine(line, "invalid.cell", cell);
        if (stacks[x].length() < y) throw ofLine(line, "invalid.gap");
        stacks[x].append(cell);
      }
    }
    return new Board(x -> stacks[x].toString());
  }

  String pushPuyo(int x) {
    return stacks[x];
  }

  /**
   * Returns the cell in column x at height y, both from 0. Above a stack and off the board is
   * empty.
   */
  char getCell(int x, int y) {
    return x < WIDTH && y < stacks[x].length() ? stacks[x].charAt(y) : EMPTY;
  }

  int countPuyos() {
    return String.join("", stacks).length();
  }

  /** Of the tallest stack. */
  int getHeight() {
    return Arrays.stream(stacks).mapToInt(String::length).max().getAsInt();
  }

  boolean hasSameCells(Board other) {
    return Arrays.equals(stacks, other.stacks);
  }

  interface Cells {
    boolean containsCell(int x, int y);
  }

  /** Takes puyos out of their stacks, which is all that gravity needs. */
  Board removeCells(Cells cells) {
    return new Board(x -> {
      StringBuilder stack = new StringBuilder();
      for (int y = 0; y < stacks[x].length(); y++) {
        if (!cells.containsCell(x, y)) stack.append(getCell(x, y));
      }
      return stack.toString();
    });
  }

  String toInput() {
    StringBuilder input = new StringBuilder();
    for (int y = HEIGHT - 1; y >= 0; y--) {
      for (int x = 0; x < WIDTH; x++) input.append(getCell(x, y));
      input.append('\n');
    }
    return input.toString();
  }
}
