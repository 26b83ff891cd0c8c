package judge.snakes;

import static judge.snakes.Board.GOAL;
import static judge.snakes.Board.START;

import boj.i18n.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import judge.snakes.ShortestPath.Roll;

/** Finds a way of exactly so many rolls that breaks one rule, as seldom as it can. */
final class IllegalPlay {
  private static final int NEVER = 1000;

  private final Board board;
  private final IntUnaryOperator illegalEnd;

  /** The fewest illegal moves that reach the goal in exactly [rolls] from [cell]. */
  private final int[][] cheats;

  private IllegalPlay(Board board, int rolls, IntUnaryOperator illegalEnd) {
    this.board = board;
    this.illegalEnd = illegalEnd;
    cheats = new int[rolls + 1][GOAL + 1];
    for (int[] row : cheats) Arrays.fill(row, NEVER);
    cheats[0][GOAL] = 0;
    for (int left = 1; left <= rolls; left++) {
      for (int cell = START; cell < GOAL; cell++) {
        cheats[left][cell] = countIllegalMoves(findBestRoll(cell, left), left);
      }
    }
  }

  /** The narrowest breach comes first. */
  static Map<String, List<Message>> findIllegalPlays(Board board, int rolls) {
    int[] starts = IntStream.rangeClosed(0, GOAL).map(board::getDestination).toArray();
    for (int[] jump : board.listJumps()) starts[jump[1]] = jump[0];
    Map<String, IntUnaryOperator> breaches = new LinkedHashMap<>();
    breaches.put("stays on a ladder", cell -> Math.min(cell, board.getDestination(cell)));
    breaches.put("stays on a snake", cell -> Math.max(cell, board.getDestination(cell)));
    breaches.put("stays on either", cell -> cell);
    breaches.put("jumps backwards", cell -> starts[cell]);
    Map<String, List<Message>> plays = new LinkedHashMap<>();
    if (rolls < 1) return plays;
    breaches.forEach((name, illegalEnd) -> {
      IllegalPlay play = new IllegalPlay(board, rolls, illegalEnd);
      if (play.cheats[rolls][START] < NEVER) {
        plays.put(name, Replay.formatLines(board, play.countRolls()));
      }
    });
    return plays;
  }

  private List<Roll> countRolls() {
    List<Roll> rolls = new ArrayList<>();
    for (int cell = START, left = cheats.length - 1; left > 0; left--) {
      Roll roll = findBestRoll(cell, left);
      rolls.add(roll);
      cell = roll.end;
    }
    return rolls;
  }

  private Roll findBestRoll(int cell, int left) {
    Roll best = null;
    for (int landing = Math.min(cell + 6, GOAL); landing > cell; landing--) {
      for (int end : new int[] {board.getDestination(landing), illegalEnd.applyAsInt(landing)}) {
        Roll roll = new Roll(cell, landing, end);
        if (best == null || countIllegalMoves(roll, left) < countIllegalMoves(best, left)) {
          best = roll;
        }
      }
    }
    return best;
  }

  private int countIllegalMoves(Roll roll, int left) {
    return cheats[left - 1][roll.end] + (roll.end == board.getDestination(roll.landing) ? 0 : 1);
  }
}
