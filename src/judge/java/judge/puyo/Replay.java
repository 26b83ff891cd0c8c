package judge.puyo;

import static judge.puyo.Board.WIDTH;

import boj.i18n.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import judge.puyo.Board.Cells;

/** The right play as text: the boards side by side, with capitals for the puyos that pop. */
final class Replay {
  private static final int BOARDS_IN_A_ROW = 9;

  private Replay() {}

  static List<Message> of(Board start) {
    List<Board> boards = Reference.simulateGame(start);
    int chains = boards.size() - 1;
    if (chains == 0) return List.of(new Message("play.no-chain"));
    List<Message> lines = new ArrayList<>();
    lines.add(new Message("play.chains", chains));
    for (int first = 0; first < chains; first += BOARDS_IN_A_ROW) {
      boolean last = first + BOARDS_IN_A_ROW >= chains;
      List<Board> row = boards.subList(first, last ? chains + 1 : first + BOARDS_IN_A_ROW);
      StringBuilder captions = new StringBuilder("  ");
      for (int chain = first + 1; chain <= Math.min(chains, first + BOARDS_IN_A_ROW); chain++) {
        captions.append(String.format(Locale.ROOT, "%-8d", chain));
      }
      lines.add(
          last
              ? new Message("play.end", captions)
              : new Message("verbatim", captions.toString().stripTrailing()));
      for (int y = row.get(0).getHeight() - 1; y >= 0; y--) {
        lines.add(new Message("verbatim", formatCells(y, row)));
      }
    }
    return lines;
  }

  private static String formatCells(int y, List<Board> boards) {
    StringBuilder line = new StringBuilder();
    for (Board board : boards) {
      Cells popping = Reference.findPoppingCells(board);
      line.append("  ");
      for (int x = 0; x < WIDTH; x++) {
        line.append(
            popping.containsCell(x, y)
                ? board.getCell(x, y)
                : Character.toLowerCase(board.getCell(x, y)));
      }
    }
    return line.toString();
  }
}
