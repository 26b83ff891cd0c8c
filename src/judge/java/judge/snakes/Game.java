package judge.snakes;

import static judge.Mistake.NO_ANSWER;
import static judge.snakes.Board.GOAL;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import judge.Mistake;

/** A search whose rules can be bent. The fields start as the real rules; a mistake changes one. */
final class Game {
  /** What a player may do on the start of a jump. */
  enum Choice {
    TAKE,
    STAY,
    EITHER,
    NEVER_LAND
  }

  Choice onLadder = Choice.TAKE;
  Choice onSnake = Choice.TAKE;
  int start = Board.START;
  int dieFaces = 6;
  int firstCount;
  boolean usesStack;
  boolean bigRollsFirst;
  boolean stopsAtTheGoal;

  /** Whether "visited" is tested on the cell that the die lands on, and not where the roll ends. */
  boolean testsLanding;

  boolean marksLanding;
  boolean marksEnd = true;
  boolean staysIfEndIsSeen;

  /** If set, a jump is a step of its own through the queue, and adds this many rolls. */
  Integer separateJumpCost;

  private final int[] rolls = new int[GOAL + 1];
  private final boolean[] seen = new boolean[GOAL + 1];
  private final Deque<Integer> queue = new ArrayDeque<>();

  int simulateGame(Board board) {
    Arrays.fill(rolls, NO_ANSWER);
    visitCell(start, firstCount);
    for (int taken = 0; !queue.isEmpty(); taken++) {
      if (taken > Repeats.FEW) return Mistake.UNKNOWN;
      int cell = usesStack ? queue.removeLast() : queue.removeFirst();
      if (cell == GOAL && stopsAtTheGoal) break;
      if (separateJumpCost != null && board.getDestination(cell) != cell) {
        visitCell(board.getDestination(cell), rolls[cell] + separateJumpCost);
        continue;
      }
      for (int face = 1; face <= dieFaces; face++) {
        int landing = cell + (bigRollsFirst ? dieFaces + 1 - face : face);
        if (landing > GOAL) continue;
        resolveLanding(
            landing,
            separateJumpCost == null ? board.getDestination(landing) : landing,
            rolls[cell] + 1);
      }
    }
    return rolls[GOAL];
  }

  private void resolveLanding(int landing, int end, int count) {
    if (testsLanding) {
      if (seen[landing]) return;
      int rest = staysIfEndIsSeen && seen[end] ? landing : end;
      seen[landing] |= marksLanding;
      seen[rest] |= marksEnd;
      enqueueCell(rest, count);
      return;
    }
    Choice readSpec = end == landing ? Choice.STAY : end > landing ? onLadder : onSnake;
    if (staysIfEndIsSeen && seen[end]) readSpec = Choice.STAY;
    if (readSpec == Choice.TAKE || readSpec == Choice.EITHER) visitCell(end, count);
    if (readSpec == Choice.STAY || readSpec == Choice.EITHER) visitCell(landing, count);
  }

  private void visitCell(int cell, int count) {
    if (seen[cell]) return;
    seen[cell] = true;
    enqueueCell(cell, count);
  }

  private void enqueueCell(int cell, int count) {
    rolls[cell] = count;
    queue.addLast(cell);
  }
}
