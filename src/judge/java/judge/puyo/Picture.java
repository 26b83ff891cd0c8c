package judge.puyo;

import static judge.puyo.Board.COLOURS;
import static judge.puyo.Board.WIDTH;

import java.util.List;
import judge.Svg;
import judge.puyo.Board.Cells;

/** Draws the board before each chain, with the puyos that pop ringed, and the board at the end. */
final class Picture {
  private static final int CELL = 30;
  private static final int MARGIN = 20;
  private static final int CAPTION = 28;
  private static final int BOARDS_IN_A_ROW = 4;
  private static final String[] FILLS = {"#ff8a80", "#7fd68a", "#82b9ff", "#d2a8ff", "#ffdf5d"};

  private Picture() {}

  static String of(Board start) {
    List<Board> boards = Reference.simulateGame(start);
    int rows = Math.max(1, start.getHeight());
    int across = WIDTH * CELL + MARGIN;
    int down = CAPTION + rows * CELL + MARGIN;
    int width = MARGIN + across * Math.min(boards.size(), BOARDS_IN_A_ROW);
    Svg svg = new Svg(width, MARGIN / 2 + down * ((boards.size() - 1) / BOARDS_IN_A_ROW + 1));
    for (int i = 0; i < boards.size(); i++) {
      int left = MARGIN + across * (i % BOARDS_IN_A_ROW);
      int top = MARGIN / 2 + down * (i / BOARDS_IN_A_ROW);
      String caption = i == boards.size() - 1 ? "끝 / end" : (i + 1) + "연쇄 / chain " + (i + 1);
      svg.addText(left + WIDTH * CELL / 2, top + CAPTION / 2, 15, Svg.INK, caption);
      drawBoard(svg, boards.get(i), rows, left, top + CAPTION);
    }
    return svg.toString();
  }

  private static void drawBoard(Svg svg, Board board, int rows, int left, int top) {
    Cells popping = Reference.findPoppingCells(board);
    svg.addRectangle(left, top, WIDTH * CELL, rows * CELL, "#f6f8fa");
    for (int x = 0; x < WIDTH; x++) {
      for (int y = 0; y < board.pushPuyo(x).length(); y++) {
        int centreX = left + x * CELL + CELL / 2;
        int centreY = top + (rows - y) * CELL - CELL / 2;
        String fill = FILLS[COLOURS.indexOf(board.getCell(x, y))];
        String ring =
            popping.containsCell(x, y) ? " stroke='" + Svg.INK + "' stroke-width='3.5'" : "";
        svg.addElement(
            "<circle cx='%d' cy='%d' r='13' fill='%s'%s/>", centreX, centreY, fill, ring);
        svg.addText(centreX, centreY, 15, Svg.INK, board.getCell(x, y));
      }
    }
  }
}
