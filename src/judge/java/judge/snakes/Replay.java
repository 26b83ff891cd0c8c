package judge.snakes;

import boj.i18n.Message;
import java.util.ArrayList;
import java.util.List;
import judge.snakes.ShortestPath.Roll;

/** A way as text: one line for each stretch that ends in a jump. */
final class Replay {
  private static final int ROLLS_IN_A_LINE = 9;

  private Replay() {}

  static List<Message> of(Board board) {
    List<Roll> rolls = new ShortestPath(board).rolls;
    List<Message> lines = new ArrayList<>();
    lines.add(new Message("play.rolls", rolls.size()));
    lines.addAll(formatLines(board, rolls));
    return lines;
  }

  /** It also names any roll that breaks a rule. */
  static List<Message> formatLines(Board board, List<Roll> rolls) {
    List<Message> lines = new ArrayList<>();
    StringBuilder cells = new StringBuilder();
    int count = 0;
    for (Roll roll : rolls) {
      if (count++ == 0) cells.append(roll.from);
      cells.append(" -> ").append(roll.landing);
      String key = getMessageKey(board, roll);
      if (key.equals("play.walk") && count < ROLLS_IN_A_LINE && roll.end != Board.GOAL) continue;
      lines.add(
          new Message(
              key,
              cells.toString(),
              roll.end == roll.landing ? board.getDestination(roll.landing) : roll.end));
      cells.setLength(0);
      count = 0;
    }
    return lines;
  }

  private static String getMessageKey(Board board, Roll roll) {
    int end = board.getDestination(roll.landing);
    if (roll.end != end && roll.end != roll.landing) return "illegal.backwards";
    if (roll.end != end) return end > roll.landing ? "illegal.ladder" : "illegal.snake";
    return end == roll.landing ? "play.walk" : end > roll.landing ? "play.ladder" : "play.snake";
  }
}
