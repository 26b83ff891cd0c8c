package judge.snakes;

import static judge.snakes.Board.GOAL;
import static judge.snakes.Board.START;

import java.util.Arrays;
import judge.Mistake;

/** Solves 16928 with no search: it improves "rolls left from here" until nothing changes. */
final class Reference {
  private static final int NEVER = 1000;

  private Reference() {}

  static int countRolls(Board board) {
    int[] rollsLeft = new int[GOAL + 1];
    Arrays.fill(rollsLeft, START, GOAL, NEVER);
    int[] before;
    do {
      before = rollsLeft.clone();
      for (int cell = GOAL - 1; cell >= START; cell--) {
        for (int landing = cell + 1; landing <= Math.min(cell + 6, GOAL); landing++) {
          rollsLeft[cell] = Math.min(rollsLeft[cell], 1 + rollsLeft[board.getDestination(landing)]);
        }
      }
    } while (!Arrays.equals(before, rollsLeft));
    return rollsLeft[START] == NEVER ? Mistake.NO_ANSWER : rollsLeft[START];
  }
}
