package judge.snakes;

import static judge.snakes.Board.GOAL;
import static judge.snakes.Board.START;

import java.util.Arrays;
import judge.Mistake;

/**
 * Searches that queue a cell more than once. Their answers are right, so what matters is the length
 * of the queue, which is counted here roll by roll without building it.
 */
final class Repeats {
  /** Any program takes this many cells from its queue in no time. */
  static final int FEW = 20_000;

  /** No program takes this many in time. */
  private static final double TOO_MANY = 1e9;

  /** Whether a roll is queued although its end was first reached this many rolls earlier. */
  interface Rule {
    boolean enqueuesAgain(boolean jumped, int rollsLate);
  }

  private Repeats() {}

  /** For a search that stops when it reaches the goal. */
  static int computeAnswer(Board board, Rule rule) {
    return computeAnswer(board, rule, Reference.countRolls(board) - 1);
  }

  /** For a search that goes on for this many rolls, unless its queue runs empty. */
  static int computeAnswer(Board board, Rule rule, int rolls) {
    int[] rollsTo = new ShortestPath(board).rollsTo;
    double[] copies = new double[GOAL + 1];
    copies[START] = 1;
    double queued = 0;
    for (int roll = 1; roll <= rolls; roll++) {
      double[] next = new double[GOAL + 1];
      for (int cell = START; cell < GOAL; cell++) {
        for (int landing = cell + 1;
            copies[cell] > 0 && landing <= Math.min(cell + 6, GOAL);
            landing++) {
          int end = board.getDestination(landing);
          if (rule.enqueuesAgain(end != landing, roll - rollsTo[end])) {
            next[end] += copies[cell];
          } else if (roll == rollsTo[end]) {
            next[end] = Math.max(next[end], 1);
          }
        }
      }
      copies = next;
      for (double count : copies) queued += count;
    }
    boolean endless = rolls >= GOAL && Arrays.stream(copies).sum() > 0;
    if (endless || queued > TOO_MANY) return Mistake.NO_ANSWER;
    return queued > FEW ? Mistake.UNKNOWN : rollsTo[GOAL];
  }
}
