package judge.puyo;

import static java.util.stream.Collectors.toList;
import static judge.puyo.Board.COLOURS;
import static judge.puyo.Board.HEIGHT;
import static judge.puyo.Board.WIDTH;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Builds a board on which only chosen groups pop. It plays the game with puyos that have no colour
 * yet, notes which of them ever touch, and colours them afterwards. A puyo is known by the
 * Reference.index of its first cell.
 */
final class ChainBoardBuilder {
  private static final int CELLS = WIDTH * HEIGHT;

  private final SplittableRandom random;
  private final int[] heights = new int[WIDTH];
  private final List<List<Integer>> stacks = new ArrayList<>();
  private final List<List<Integer>> groups = new ArrayList<>();
  private final BitSet[] touching = new BitSet[CELLS];

  /** The cells into which a puyo fell after the last chain. */
  private final List<Integer> landings = new ArrayList<>();

  private ChainBoardBuilder(SplittableRandom random, List<Shape> firstChain) {
    this.random = random;
    Arrays.setAll(touching, puyo -> new BitSet());
    for (Shape shape : firstChain) {
      for (int cell : shape.cells) {
        heights[cell / HEIGHT] = Math.max(heights[cell / HEIGHT], cell % HEIGHT + 1);
      }
    }
    int tallest = Arrays.stream(heights).max().getAsInt();
    for (int x = 0; x < WIDTH; x++) {
      int height = heights[x] == 0 ? random.nextInt(tallest + 2) : heights[x] + random.nextInt(4);
      heights[x] = Math.min(HEIGHT, height);
      stacks.add(IntStream.range(x * HEIGHT, x * HEIGHT + heights[x]).boxed().collect(toList()));
    }
    recordAdjacency();
    popPiece(firstChain);
  }

  /**
   * The shapes pop first. Each later chain needs a puyo that has just fallen in one of the columns,
   * so a puyo left behind or a wrong fall changes the answer. It makes fewer if it finds no room.
   */
  static Board build(
      SplittableRandom random, List<Shape> firstChain, int laterChains, IntPredicate columns) {
    for (int attempt = 1; ; attempt++) {
      ChainBoardBuilder plot = new ChainBoardBuilder(random, firstChain);
      int expected = Math.max(0, laterChains - attempt / 20);
      int generated = 0;
      while (generated < expected && plot.simulatePlan(columns)) generated++;
      if (generated < expected) continue;
      Board board = plot.assignColours();
      if (attempt > 100 || plot.matchesPlan(board, 1 + generated)) return board;
    }
  }

  private boolean simulatePlan(IntPredicate columns) {
    landings.removeIf(cell -> !columns.test(cell / HEIGHT));
    if (landings.isEmpty()) return false;
    Shape shape =
        Shape.growShape(random, landings.get(random.nextInt(landings.size())), 4, this::isFilled);
    popPiece(List.of(shape));
    return shape.cells.size() == 4;
  }

  private void popPiece(List<Shape> shapes) {
    Set<Integer> popped = new HashSet<>();
    for (Shape shape : shapes) {
      List<Integer> group = shape.cells.stream().map(this::getPuyo).collect(toList());
      groups.add(group);
      popped.addAll(group);
    }
    landings.clear();
    for (int x = 0; x < WIDTH; x++) {
      List<Integer> before = new ArrayList<>(stacks.get(x));
      stacks.get(x).removeAll(popped);
      for (int y = 0; y < stacks.get(x).size(); y++) {
        if (!before.get(y).equals(stacks.get(x).get(y))) landings.add(Reference.toIndex(x, y));
      }
    }
    recordAdjacency();
  }

  private void recordAdjacency() {
    for (int cell = 0; cell < CELLS; cell++) {
      if (!isFilled(cell)) continue;
      for (int neighbour : Shape.listNeighbours(cell)) {
        if (isFilled(neighbour)) touching[getPuyo(cell)].set(getPuyo(neighbour));
      }
    }
  }

  private boolean isFilled(int cell) {
    return cell % HEIGHT < stacks.get(cell / HEIGHT).size();
  }

  private int getPuyo(int cell) {
    return stacks.get(cell / HEIGHT).get(cell % HEIGHT);
  }

  /** The groups, and then each puyo that is left, take a colour that nothing they touch has. */
  private Board assignColours() {
    char[] colours = new char[CELLS];
    List<List<Integer>> parts = new ArrayList<>(groups);
    for (List<Integer> stack : stacks) stack.forEach(puyo -> parts.add(List.of(puyo)));
    for (List<Integer> part : parts) {
      String free = COLOURS;
      for (int puyo : part) {
        for (int other = touching[puyo].nextSetBit(0);
            other >= 0;
            other = touching[puyo].nextSetBit(other + 1)) {
          int taken = free.indexOf(colours[other]);
          if (taken >= 0 && free.length() > 1) {
            free = free.substring(0, taken) + free.substring(taken + 1);
          }
        }
      }
      char colour = free.charAt(random.nextInt(free.length()));
      for (int puyo : part) colours[puyo] = colour;
    }
    return new Board(x -> new String(colours, x * HEIGHT, heights[x]));
  }

  private boolean matchesPlan(Board board, int chains) {
    List<Board> play = Reference.simulateGame(board);
    int left = stacks.stream().mapToInt(List::size).sum();
    return play.size() == chains + 1 && play.get(chains).countPuyos() == left;
  }
}
