package judge.snakes;

import static judge.snakes.Board.GOAL;
import static judge.snakes.Board.START;

import java.util.HashSet;
import java.util.Set;
import judge.Svg;
import judge.snakes.ShortestPath.Roll;

/** Draws the board with its jumps, the fewest rolls to each cell, and a shortest way. */
final class Picture {
  private static final int SIDE = 10;
  private static final int CELL = 54;
  private static final int MARGIN = 16;
  private static final int WIDTH = SIDE * CELL + 2 * MARGIN;
  private static final String LADDER = "#1a7f37";
  private static final String SNAKE = "#cf222e";
  private static final String WAY = "#ffe88a";

  private final Svg svg = new Svg(WIDTH, WIDTH + 62);

  private Picture() {}

  static String of(Board board) {
    return new Picture().drawBoard(board, new ShortestPath(board));
  }

  private String drawBoard(Board board, ShortestPath way) {
    Set<Integer> onTheWay = new HashSet<>();
    for (Roll roll : way.rolls) {
      onTheWay.add(roll.from);
      onTheWay.add(roll.landing);
    }
    onTheWay.add(GOAL);
    for (int cell = START; cell <= GOAL; cell++) {
      String fill = onTheWay.contains(cell) ? WAY : "white";
      svg.addRectangle(getCentreX(cell) - CELL / 2, getCentreY(cell) - CELL / 2, CELL, CELL, fill);
    }
    for (int[] jump : board.listJumps()) {
      double opacity = onTheWay.contains(jump[0]) ? 0.9 : 0.35;
      drawJump(
          getCentreX(jump[0]),
          getCentreY(jump[0]),
          getCentreX(jump[1]),
          getCentreY(jump[1]),
          jump[0] < jump[1],
          opacity);
    }
    svg.addElement(
        "<g stroke='white' stroke-width='4' stroke-linejoin='round' paint-order='stroke'>");
    for (int cell = START; cell <= GOAL; cell++) {
      if (onTheWay.contains(cell) && board.getDestination(cell) == cell) {
        svg.addElement(
            "<circle cx='%d' cy='%d' r='12' fill='white' stroke='%s'/>",
            getCentreX(cell), getCentreY(cell), Svg.INK);
      }
      svg.addText(getCentreX(cell) - 15, getCentreY(cell) - 19, 11, Svg.FAINT_INK, cell);
      if (way.rollsTo[cell] != ShortestPath.UNREACHED) {
        svg.addText(getCentreX(cell), getCentreY(cell), 17, Svg.INK, way.rollsTo[cell]);
      }
    }
    svg.addElement("</g>");
    drawLegend();
    return svg.toString();
  }

  /** A ladder has rails and a snake has waves, so that colour is not all that tells them apart. */
  private void drawJump(int x1, int y1, int x2, int y2, boolean ladder, double opacity) {
    int length = (int) Math.hypot(x2 - x1, y2 - y1) - 26; // The arrowhead stops at the number.
    StringBuilder path = new StringBuilder();
    if (ladder) {
      path.append("M0 -5H").append(length).append("M0 5H").append(length);
      for (int rung = 6; rung < length; rung += 12) path.append("M").append(rung).append(" -5v10");
    } else {
      int waves = Math.max(2, length / 18);
      path.append("M0 0Q")
          .append(length / waves / 2)
          .append(" 12 ")
          .append(length / waves)
          .append(" 0");
      for (int wave = 2; wave <= waves; wave++) {
        path.append("T").append(length * wave / waves).append(" 0");
      }
    }
    svg.addElement(
        "<g transform='translate(%d %d) rotate(%.1f)' opacity='%.2f' fill='%s'><circle r='7'/>"
            + "<path d='%s' fill='none' stroke='%5$s' stroke-width='%d'/>"
            + "<path d='M%d -9l13 9l-13 9z'/></g>",
        x1,
        y1,
        Math.toDegrees(Math.atan2(y2 - y1, x2 - x1)),
        opacity,
        ladder ? LADDER : SNAKE,
        path,
        ladder ? 2 : 4,
        length);
  }

  private void drawLegend() {
    int y = WIDTH + 8;
    drawJump(MARGIN + 8, y, MARGIN + 82, y, true, 0.9);
    svg.addText(140, y, 13, Svg.INK, "사다리 / ladder");
    drawJump(214, y, 288, y, false, 0.9);
    svg.addText(316, y, 13, Svg.INK, "뱀 / snake");
    svg.addRectangle(370, y - 9, 18, 18, WAY);
    svg.addText(474, y, 13, Svg.INK, "최단 경로 / shortest way");
    svg.addText(
        WIDTH / 2, y + 30, 13, Svg.INK, "큰 숫자: 최소 주사위 횟수 / big number: fewest rolls to the cell");
  }

  /** The rows wind from the bottom left, as on a real board. */
  private static int getCentreX(int cell) {
    int along = (cell - 1) % SIDE;
    int column = (cell - 1) / SIDE % 2 == 0 ? along : SIDE - 1 - along;
    return MARGIN + column * CELL + CELL / 2;
  }

  private static int getCentreY(int cell) {
    return MARGIN + (SIDE - (cell - 1) / SIDE) * CELL - CELL / 2;
  }
}
