package judge.snakes;

import static judge.snakes.Board.GOAL;
import static judge.snakes.Board.START;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.function.IntUnaryOperator;

/** A BFS of a board, kept so that it can be shown: the rolls to each cell, and a shortest way. */
final class ShortestPath {
  static final int UNREACHED = -1;

  /** One roll of the die, with the jump that it lands on. */
  static final class Roll {
    final int from;
    final int landing;
    final int end;

    Roll(int from, int landing, int end) {
      this.from = from;
      this.landing = landing;
      this.end = end;
    }
  }

  final int[] rollsTo = new int[GOAL + 1];

  /** Empty if there is no way. */
  final List<Roll> rolls = new ArrayList<>();

  ShortestPath(Board board) {
    this(board::getDestination, board::getDestination);
  }

  /**
   * A roll may end where either rule says. Of equal ways it finds the one with the big rolls first,
   * as a player would.
   */
  ShortestPath(IntUnaryOperator rule, IntUnaryOperator otherRule) {
    Roll[] arrival = new Roll[GOAL + 1];
    Arrays.fill(rollsTo, UNREACHED);
    rollsTo[START] = 0;
    Queue<Integer> queue = new ArrayDeque<>();
    for (Integer cell = START; cell != null; cell = queue.poll()) {
      for (int landing = Math.min(cell + 6, GOAL); landing > cell; landing--) {
        for (int end : new int[] {rule.applyAsInt(landing), otherRule.applyAsInt(landing)}) {
          if (rollsTo[end] != UNREACHED) continue;
          rollsTo[end] = rollsTo[cell] + 1;
          arrival[end] = new Roll(cell, landing, end);
          queue.add(end);
        }
      }
    }
    for (Roll roll = arrival[GOAL]; roll != null; roll = arrival[roll.from]) rolls.add(0, roll);
  }
}
