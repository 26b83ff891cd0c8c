package judge.puyo;

import static judge.puyo.Board.EMPTY;
import static judge.puyo.Board.HEIGHT;

/** Wrong ways to let a column fall. A column is written from the floor up. */
final class Falls {
  private static final int TOP = HEIGHT - 1;

  private Falls() {}

  static String reverseColumn(String column) {
    return new StringBuilder(column.replace(".", "")).reverse().toString();
  }

  /** A puyo is written to its new cell and then erased from its old one, which may be the same. */
  static String dropStationaryPuyos(String column) {
    String staying = column.replaceFirst("\\..*", "");
    return staying.replaceAll(".", ".") + column.substring(staying.length()).replace(".", "");
  }

  /** With no break, every puyo above a gap is pulled into that one cell. */
  static String keepOnlyHighestPuyo(String column) {
    return column.replaceFirst("\\..*([^.])\\.*$", "$1");
  }

  /** Only the lowest puyo of a stack has room when its turn comes. */
  static String compactFromTop(String column) {
    return column.replaceAll("(\\.+)([^.])", "$2$1");
  }

  /** Above a second gap, puyos land where the top of the stack below them was. */
  static String compactOntoOldTop(String column) {
    return column.replaceAll("(\\.+)([^.]+)", "$2$1");
  }

  static String compactAboveFloor(String column) {
    return column.charAt(0) + column.substring(1).replace(".", "");
  }

  static String limitFallDistance(int cells, String column) {
    char[] after = column.toCharArray();
    for (int pass = 0; pass < cells; pass++) {
      for (int y = 0; y < TOP; y++) {
        if (after[y] != EMPTY) continue;
        after[y] = after[y + 1];
        after[y + 1] = EMPTY;
      }
    }
    return new String(after);
  }

  static String compactBelowTopRow(String column) {
    String below = column.substring(0, TOP);
    return below.replace(".", "") + below.replaceAll("[^.]", "") + column.charAt(TOP);
  }

  static String duplicateTopRow(String column) {
    return column.replace(".", "")
        + column.replaceAll("[^.]", "").replace(EMPTY, column.charAt(TOP));
  }

  static String preserveTopRow(String column) {
    return (column.replace(".", "") + column.replaceAll("[^.]", "")).substring(0, TOP)
        + column.charAt(TOP);
  }
}
