package judge.snakes;

import static judge.Mistake.NO_ANSWER;
import static judge.snakes.Board.GOAL;
import static judge.snakes.Board.START;

import java.util.Comparator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Players who pick each roll by a rule of thumb and never look back. */
final class Greedy {
  private Greedy() {}

  static int playFurthestMoves(Board board) {
    return simulateGame(cell -> listLandings(cell).map(board::getDestination).max().getAsInt());
  }

  /** Walks over plain cells to the first ladder ahead in this order, or else to the goal. */
  static int playNearestLadders(Board board, Comparator<int[]> order) {
    return simulateGame(cell -> {
      int target =
          board.ladders.stream().filter(l -> l[0] > cell).min(order).map(l -> l[0]).orElse(GOAL);
      if (target <= cell + 6) return board.getDestination(target);
      return listLandings(cell)
          .filter(c -> board.getDestination(c) == c)
          .max()
          .orElse(board.getDestination(cell + 6));
    });
  }

  private static IntStream listLandings(int cell) {
    return IntStream.rangeClosed(cell + 1, Math.min(cell + 6, GOAL));
  }

  private static int simulateGame(IntUnaryOperator move) {
    int cell = START;
    for (int rolls = 1; rolls < GOAL; rolls++) { // Any longer, and a cell has come round again.
      cell = move.applyAsInt(cell);
      if (cell == GOAL) return rolls;
    }
    return NO_ANSWER;
  }
}
