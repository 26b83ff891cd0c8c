package judge.snakes;

import static boj.i18n.InvalidInputException.ofLine;

import boj.format.Text;
import boj.i18n.InvalidInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Ladders and snakes, each a {start, end}, in the order of the input. */
final class Board {
  static final int START = 1;
  static final int GOAL = 100;
  static final int MAX_OF_A_KIND = 15;
  private static final Pattern PAIR = Pattern.compile("(0|[1-9]\\d{0,8}) (0|[1-9]\\d{0,8})");

  final List<int[]> ladders = new ArrayList<>();
  final List<int[]> snakes = new ArrayList<>();
  private final int[] ends = new int[GOAL + 1];
  private final boolean[] used = new boolean[GOAL + 1];

  Board() {
    Arrays.setAll(ends, cell -> cell);
  }

  /** Parses an input strictly: it accepts the official format and constraints and nothing else. */
  static Board parse(String input) {
    String[] lines = Text.splitStrictLines(input);
    int[] counts = parsePair(lines, 1);
    for (int count : counts) {
      if (count < 1 || count > MAX_OF_A_KIND) throw ofLine(1, "invalid.counts");
    }
    int expected = 1 + counts[0] + counts[1];
    if (lines.length != expected) {
      throw new InvalidInputException("invalid.lines", expected, lines.length);
    }
    Board board = new Board();
    for (int line = 2; line <= lines.length; line++) {
      int[] jump = parsePair(lines, line);
      boolean ladder = line - 1 <= counts[0];
      if (ladder && jump[0] >= jump[1]) throw ofLine(line, "invalid.ladder");
      if (!ladder && jump[0] <= jump[1]) throw ofLine(line, "invalid.snake");
      if (!isInner(jump[0]) || !isInner(jump[1])) throw ofLine(line, "invalid.range");
      if (!board.addJump(jump[0], jump[1])) throw ofLine(line, "invalid.twice");
    }
    if (!board.isValid()) throw new InvalidInputException("invalid.unreachable");
    return board;
  }

  private static int[] parsePair(String[] lines, int line) {
    Matcher pair = PAIR.matcher(lines[line - 1]);
    if (!pair.matches()) throw ofLine(line, "invalid.pair");
    return new int[] {Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2))};
  }

  private static boolean isInner(int cell) {
    return cell > START && cell < GOAL;
  }

  /** Adds a ladder or a snake if the constraints allow it, and tells whether they did. */
  boolean addJump(int start, int end) {
    List<int[]> kind = start < end ? ladders : snakes;
    if (start == end || !isInner(start) || !isInner(end)) return false;
    if (used[start] || used[end] || kind.size() == MAX_OF_A_KIND) return false;
    kind.add(new int[] {start, end});
    ends[start] = end;
    used[start] = true;
    used[end] = true;
    return true;
  }

  /** Checks the constraints that cannot be checked one jump at a time. */
  boolean isValid() {
    return !ladders.isEmpty()
        && !snakes.isEmpty()
        && new ShortestPath(this).rollsTo[GOAL] != ShortestPath.UNREACHED;
  }

  /** Where a roll that lands on this cell ends. */
  int getDestination(int landing) {
    return ends[landing];
  }

  List<int[]> listJumps() {
    List<int[]> jumps = new ArrayList<>(ladders);
    jumps.addAll(snakes);
    return jumps;
  }

  String toInput() {
    StringBuilder input = new StringBuilder(ladders.size() + " " + snakes.size() + "\n");
    for (int[] jump : listJumps()) input.append(jump[0]).append(' ').append(jump[1]).append('\n');
    return input.toString();
  }
}
