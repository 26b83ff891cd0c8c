package judge.puyo;

import static judge.puyo.Board.HEIGHT;
import static judge.puyo.Board.WIDTH;

import java.util.ArrayList;
import java.util.List;
import judge.puyo.Board.Cells;

/** Solves 11559 with no search and no falling: it merges labels, and cuts puyos out of stacks. */
final class Reference {
  private Reference() {}

  static int countChains(Board board) {
    return simulateGame(board).size() - 1;
  }

  /** The board at the start and after each chain. */
  static List<Board> simulateGame(Board board) {
    List<Board> boards = new ArrayList<>();
    while (true) {
      boards.add(board);
      Board next = simulateChain(board);
      if (next.hasSameCells(board)) return boards;
      board = next;
    }
  }

  static Board simulateChain(Board board) {
    return board.removeCells(findPoppingCells(board));
  }

  static Cells findPoppingCells(Board board) {
    int[] labels = labelGroups(board);
    int[] puyosWithLabel = new int[labels.length];
    for (int label : labels) puyosWithLabel[label]++;
    return (x, y) -> puyosWithLabel[labels[toIndex(x, y)]] >= 4;
  }

  /** Union-find: every cell starts with its own label, and touching puyos of one colour merge. */
  static int[] labelGroups(Board board) {
    int[] labels = new int[WIDTH * HEIGHT];
    for (int cell = 0; cell < labels.length; cell++) labels[cell] = cell;
    for (int x = 0; x < WIDTH; x++) {
      for (int y = 0; y < board.pushPuyo(x).length(); y++) {
        if (board.getCell(x, y) == board.getCell(x + 1, y)) {
          mergeGroups(labels, toIndex(x, y), toIndex(x + 1, y));
        }
        if (board.getCell(x, y) == board.getCell(x, y + 1)) {
          mergeGroups(labels, toIndex(x, y), toIndex(x, y + 1));
        }
      }
    }
    for (int cell = 0; cell < labels.length; cell++) labels[cell] = findRoot(labels, cell);
    return labels;
  }

  private static void mergeGroups(int[] labels, int one, int other) {
    labels[findRoot(labels, other)] = findRoot(labels, one);
  }

  private static int findRoot(int[] labels, int cell) {
    while (labels[cell] != cell) cell = labels[cell];
    return cell;
  }

  static int toIndex(int x, int y) {
    return x * HEIGHT + y;
  }
}
