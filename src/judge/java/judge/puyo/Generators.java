package judge.puyo;

import static judge.puyo.Board.COLOURS;
import static judge.puyo.Board.HEIGHT;
import static judge.puyo.Board.WIDTH;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import judge.Generator;

/** Boards of several kinds, because each kind shows mistakes that the others miss. */
final class Generators {
  static final List<Generator> ALL =
      Arrays.asList(
          createGenerator("few-colours", r -> generateRandomBoard(r, r.nextInt(2, 4), 0, HEIGHT)),
          createGenerator("many-colours", r -> generateRandomBoard(r, r.nextInt(4, 6), 0, HEIGHT)),
          createGenerator("low-board", r -> generateRandomBoard(r, r.nextInt(2, 4), 0, 4)),
          createGenerator(
              "full-board", r -> generateRandomBoard(r, r.nextInt(2, 6), HEIGHT, HEIGHT)),
          createGenerator("deep-chain", Generators::generateDeepChain),
          createGenerator("several-groups", Generators::generateSeveralGroups),
          generateShapes("low-shape", 0),
          generateShapes("middle-shape", 1),
          generateShapes("high-shape", 2),
          createGenerator("big-group", Generators::generateBigGroup),
          createGenerator(
              "two-groups",
              r -> generateTwoGroups(r, generateTetromino(r, shape -> true), shape -> true)),
          createGenerator("two-in-a-line", Generators::generateAlignedGroups),
          Generator.byTurns(
              "one-column", (r, turn) -> generateSingleColumn(r, turn % WIDTH).toInput()),
          Generator.byTurns(
              "long-fall",
              (r, turn) ->
                  generateFall(r, turn % WIDTH, 1 + turn / WIDTH % (HEIGHT - 1)).toInput()));

  private Generators() {}

  private static Generator createGenerator(String name, Function<SplittableRandom, Board> spec) {
    return new Generator(name, spec.andThen(Board::toInput));
  }

  private static Board generateRandomBoard(
      SplittableRandom random, int colours, int lowest, int highest) {
    String palette = (COLOURS + COLOURS).substring(random.nextInt(COLOURS.length()));
    return new Board(x -> {
      char[] stack = new char[random.nextInt(lowest, highest + 1)];
      for (int y = 0; y < stack.length; y++) stack[y] = palette.charAt(random.nextInt(colours));
      return new String(stack);
    });
  }

  /** Built backwards: a piece is kept if one chain leads from it to the board before. */
  private static Board generateDeepChain(SplittableRandom random) {
    Board board = new Board(x -> "");
    for (int attempt = 0; attempt < 300; attempt++) {
      Board earlier = placePiece(board, random);
      if (earlier != null && Reference.simulateChain(earlier).hasSameCells(board)) board = earlier;
    }
    return board;
  }

  private static Board generateSeveralGroups(SplittableRandom random) {
    Board board = generateRandomBoard(random, COLOURS.length(), 1, 5);
    for (int attempt = 0; attempt < 12; attempt++) {
      Board fuller = placePiece(board, random);
      if (fuller != null) board = fuller;
    }
    return board;
  }

  /** Goes through one third of the shapes, since the default search has too few turns for all. */
  private static Generator generateShapes(String name, int third) {
    return Generator.byTurns(
        name,
        (random, turn) -> {
          int count = Shape.EVERY_FOUR.size() / 3;
          Shape shape = Shape.EVERY_FOUR.get(third * count + turn % count);
          return ChainBoardBuilder.build(random, List.of(shape), 1, x -> true).toInput();
        });
  }

  private static Board generateBigGroup(SplittableRandom random) {
    Shape shape =
        Shape.growShape(
            random, random.nextInt(WIDTH * HEIGHT), random.nextInt(5, 20), cell -> true);
    return ChainBoardBuilder.build(random, List.of(shape), random.nextInt(3), x -> true);
  }

  private static Board generateTwoGroups(
      SplittableRandom random, Shape one, Predicate<Shape> fits) {
    Shape other =
        generateTetromino(random, fits.and(shape -> Collections.disjoint(shape.cells, one.cells)));
    return ChainBoardBuilder.build(random, Arrays.asList(one, other), random.nextInt(2), x -> true);
  }

  /** A straight group, which only one line of a scan meets, and a second group on that line. */
  private static Board generateAlignedGroups(SplittableRandom random) {
    IntUnaryOperator lineOf = random.nextBoolean() ? cell -> cell / HEIGHT : cell -> cell % HEIGHT;
    Shape bar =
        generateTetromino(
            random, shape -> shape.cells.stream().map(lineOf::applyAsInt).distinct().count() == 1);
    int line = lineOf.applyAsInt(bar.cells.iterator().next());
    return generateTwoGroups(
        random,
        bar,
        shape -> shape.cells.stream().anyMatch(cell -> lineOf.applyAsInt(cell) == line));
  }

  /** Each chain hangs on what fell in this column. */
  private static Board generateSingleColumn(SplittableRandom random, int column) {
    Shape pillar = Shape.createPillar(column, random.nextInt(HEIGHT - 3), 4);
    return ChainBoardBuilder.build(random, List.of(pillar), random.nextInt(3), x -> x == column);
  }

  /** The first chain takes this many puyos out of the column, and the second needs their fall. */
  private static Board generateFall(SplittableRandom random, int column, int length) {
    int bottom = random.nextInt(HEIGHT - length);
    Shape gap = Shape.createPillar(column, bottom, length);
    int step = column < WIDTH / 2 ? 1 : -1;
    for (int x = column + step; gap.cells.size() < 4; x += step) {
      gap.cells.add(Reference.toIndex(x, bottom));
    }
    return ChainBoardBuilder.build(random, List.of(gap), 1, x -> x == column);
  }

  private static Shape generateTetromino(SplittableRandom random, Predicate<Shape> fits) {
    return Stream.generate(() -> Shape.EVERY_FOUR.get(random.nextInt(Shape.EVERY_FOUR.size())))
        .filter(fits)
        .findFirst()
        .get();
  }

  /** Pushes four joined puyos of one colour into the stacks. Null if they do not fit. */
  private static Board placePiece(Board board, SplittableRandom random) {
    int x = random.nextInt(WIDTH);
    int y = random.nextInt(board.pushPuyo(x).length() + 1);
    TreeSet<Integer> piece = new TreeSet<>(); // Sorted, so each stack is filled from below.
    while (piece.size() < 4) {
      if (x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT) return null;
      piece.add(Reference.toIndex(x, y));
      int step = random.nextBoolean() ? 1 : -1;
      if (random.nextBoolean()) {
        x += step;
      } else {
        y += step;
      }
    }
    char colour = COLOURS.charAt(random.nextInt(COLOURS.length()));
    StringBuilder[] stacks = new StringBuilder[WIDTH];
    Arrays.setAll(stacks, column -> new StringBuilder(board.pushPuyo(column)));
    for (int cell : piece) {
      StringBuilder stack = stacks[cell / HEIGHT];
      if (cell % HEIGHT > stack.length() || stack.length() == HEIGHT) return null;
      stack.insert(cell % HEIGHT, colour);
    }
    return new Board(column -> stacks[column].toString());
  }
}
