package judge.puyo;

import static judge.puyo.Board.HEIGHT;
import static judge.puyo.Board.WIDTH;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.IntPredicate;

/** Joined cells at some place on the board, each a Reference.index. */
final class Shape {
  /** All 897 ways to put four joined puyos on the board, from the floor up. */
  static final List<Shape> EVERY_FOUR = listTetrominoes();

  final Set<Integer> cells = new TreeSet<>();

  static Shape createPillar(int x, int bottom, int height) {
    Shape shape = new Shape();
    for (int y = bottom; y < bottom + height; y++) shape.cells.add(Reference.toIndex(x, y));
    return shape;
  }

  /** Grows at random from one cell. It may stay smaller, if there is little room. */
  static Shape growShape(SplittableRandom random, int first, int size, IntPredicate room) {
    List<Integer> cells = new ArrayList<>(List.of(first));
    for (int attempt = 0; attempt < 10 * size && cells.size() < size; attempt++) {
      int from = random.nextBoolean() ? cells.size() - 1 : random.nextInt(cells.size());
      int[] around = listNeighbours(cells.get(from));
      int cell = around[random.nextInt(around.length)];
      if (room.test(cell) && !cells.contains(cell)) cells.add(cell);
    }
    Shape shape = new Shape();
    shape.cells.addAll(cells);
    return shape;
  }

  static int[] listNeighbours(int cell) {
    int[] around = new int[4];
    int count = 0;
    if (cell >= HEIGHT) around[count++] = cell - HEIGHT;
    if (cell < (WIDTH - 1) * HEIGHT) around[count++] = cell + HEIGHT;
    if (cell % HEIGHT > 0) around[count++] = cell - 1;
    if (cell % HEIGHT < HEIGHT - 1) around[count++] = cell + 1;
    return Arrays.copyOf(around, count);
  }

  private static List<Shape> listTetrominoes() {
    Set<Set<Integer>> shapes = new LinkedHashSet<>();
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = 0; x < WIDTH; x++) shapes.add(Collections.singleton(Reference.toIndex(x, y)));
    }
    for (int size = 1; size < 4; size++) shapes = extendByOneCell(shapes);
    List<Shape> all = new ArrayList<>();
    for (Set<Integer> cells : shapes) {
      Shape shape = new Shape();
      shape.cells.addAll(cells);
      all.add(shape);
    }
    return all;
  }

  private static Set<Set<Integer>> extendByOneCell(Set<Set<Integer>> shapes) {
    Set<Set<Integer>> bigger = new LinkedHashSet<>();
    for (Set<Integer> shape : shapes) {
      for (int cell : shape) {
        for (int neighbour : listNeighbours(cell)) {
          Set<Integer> cells = new TreeSet<>(shape);
          if (cells.add(neighbour)) bigger.add(cells);
        }
      }
    }
    return bigger;
  }
}
