package judge.snakes;

import static judge.snakes.Board.GOAL;
import static judge.snakes.Board.MAX_OF_A_KIND;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import judge.Bundled;
import judge.Generator;

/** Boards of several kinds, because each kind shows mistakes that the others miss. */
final class Generators {
  static final List<Generator> ALL =
      Arrays.asList(
          createGenerator(
              "few-jumps", (b, r) -> addRandomJumps(b, r, r.nextInt(1, 4), r.nextInt(1, 4))),
          createGenerator(
              "any-jumps", (b, r) -> addRandomJumps(b, r, r.nextInt(1, 16), r.nextInt(1, 16))),
          createGenerator(
              "most-jumps", (b, r) -> addRandomJumps(b, r, MAX_OF_A_KIND, MAX_OF_A_KIND)),
          createGenerator("long-game", Generators::generateLongGame),
          createGenerator("snake-wall", Generators::generateSnakeWall),
          createGenerator("down-a-snake", Generators::generateSnakeShortcut),
          createGenerator("ladder-trap", Generators::generateLadderTrap),
          createGenerator("outermost-cells", Generators::generateOutermostJumps),
          createGenerator("short-jumps", Generators::generateShortJumps),
          createGenerator("snake-stairs", Generators::generateSnakeSequence),
          generateMutatedBoard("nest-of-snakes"),
          generateMutatedBoard("many-shortest-ways"),
          generateMutatedBoard("twenty-two-rolls"));

  private Generators() {}

  /**
   * A specification's jumps are dropped where they clash, and it runs again until its board is
   * valid.
   */
  private static Generator createGenerator(String name, BiConsumer<Board, SplittableRandom> spec) {
    return new Generator(
        name,
        random -> {
          Board board;
          do {
            board = new Board();
            spec.accept(board, random);
          } while (!board.isValid());
          return board.toInput();
        });
  }

  /** Adds random jumps until the board has this many of each kind. */
  private static void addRandomJumps(
      Board board, SplittableRandom random, int ladders, int snakes) {
    while (board.ladders.size() < ladders || board.snakes.size() < snakes) {
      int start = random.nextInt(2, GOAL);
      int end = random.nextInt(2, GOAL);
      boolean expected =
          start < end ? board.ladders.size() < ladders : board.snakes.size() < snakes;
      if (expected) board.addJump(start, end);
    }
  }

  private static void addSnakeWall(Board board, SplittableRandom random, int first, int snakes) {
    for (int head = first; head < first + snakes; head++) {
      int tail;
      do {
        tail = random.nextInt(2, first);
      } while (!board.addJump(head, tail) && random.nextInt(8) > 0);
    }
  }

  /** A ladder that saves next to nothing, and walls of five snakes that force short rolls. */
  private static void generateLongGame(Board board, SplittableRandom random) {
    for (int first : new int[] {20, 45, 70}) {
      addSnakeWall(board, random, first + random.nextInt(20), 5);
    }
    int foot = random.nextInt(2, GOAL);
    board.addJump(foot, foot + 1);
  }

  /** No roll passes six snakes in a row, so only a ladder leads over them. */
  private static void generateSnakeWall(Board board, SplittableRandom random) {
    addSnakeWall(board, random, random.nextInt(20, 95), 6);
    addRandomJumps(board, random, random.nextInt(1, 6), random.nextInt(6, 10));
  }

  /** Up a ladder, down a snake, and up a second ladder that the first one had passed. */
  private static void generateSnakeShortcut(Board board, SplittableRandom random) {
    int top = random.nextInt(45, 65);
    int tail = random.nextInt(20, 35);
    board.addJump(random.nextInt(2, 8), top);
    board.addJump(top + random.nextInt(1, 7), tail);
    board.addJump(tail + random.nextInt(1, 7), random.nextInt(90, GOAL));
    addRandomJumps(board, random, random.nextInt(2, 4), random.nextInt(1, 6));
  }

  /** A row of poor ladders that carries a player past the foot of a good one. */
  private static void generateLadderTrap(Board board, SplittableRandom random) {
    int first = random.nextInt(2, 30);
    int feet = random.nextInt(3, 7);
    board.addJump(first + feet + random.nextInt(5), random.nextInt(85, GOAL));
    for (int foot = first; foot < first + feet; foot++) board.addJump(foot, random.nextInt(42, 65));
    addRandomJumps(board, random, 1, random.nextInt(1, 4));
  }

  private static void generateOutermostJumps(Board board, SplittableRandom random) {
    for (int cell : new int[] {2, GOAL - 1}) {
      int other = random.nextInt(3, GOAL - 1);
      boolean startsHere = random.nextBoolean();
      board.addJump(startsHere ? cell : other, startsHere ? other : cell);
    }
    addRandomJumps(board, random, random.nextInt(1, 5), random.nextInt(1, 5));
  }

  /** Jumps that gain or lose less than two rolls, where a tie or the order of the queue decides. */
  private static void generateShortJumps(Board board, SplittableRandom random) {
    for (int jumps = random.nextInt(2, 40); jumps > 0; jumps--) {
      int start = random.nextInt(2, GOAL);
      board.addJump(start, start + random.nextInt(-11, 12));
    }
  }

  /**
   * Six ladders lift the player over the only ladder that passes a wall of snakes. The way back to
   * it goes down the wall and then down each step of the stairs: ten snakes at the most.
   */
  private static void generateSnakeSequence(Board board, SplittableRandom random) {
    int lift = random.nextInt(2, 15);
    int tail = lift + random.nextInt(6, 12);
    board.addJump(tail + 1, random.nextInt(94, GOAL));
    for (int steps = random.nextInt(10); steps > 0; steps--) {
      int above = tail + random.nextInt(2, 6);
      board.addJump(above + 1, tail);
      tail = above;
    }
    int wall = tail + random.nextInt(13, 17);
    for (int i = 0; i < 6; i++) {
      board.addJump(lift + i, wall - 1 - i);
      board.addJump(wall + i, i == 0 ? tail : tail + 1 + i);
    }
  }

  /** A case that took a long search to find, with a few ends of its jumps moved a little. */
  private static Generator generateMutatedBoard(String name) {
    List<int[]> jumps = Board.parse(Bundled.text("16928/" + name + ".in")).listJumps();
    return createGenerator(
        "like-" + name,
        (board, random) -> {
          for (int[] jump : jumps) {
            boolean moved = random.nextInt(jumps.size()) < 4;
            int start = jump[0] + (moved && random.nextBoolean() ? random.nextInt(-2, 3) : 0);
            int end = jump[1] + (moved ? random.nextInt(-6, 7) : 0);
            if (!board.addJump(start, end)) board.addJump(jump[0], jump[1]);
          }
        });
  }
}
