/*
 * BOJ 11559, Puyo Puyo: https://acmicpc.net/problem/11559
 *
 * Task  Groups of four or more pop together and the rest fall. How many times does that happen?
 * Idea  Play it out: find each group by BFS, pop the big ones, let puyos fall, count one chain.
 * Why   Groups share no cell and nothing falls during the search, so popping them one by one is
 *       the same as popping them all at once.
 * Cost  A chain is one pass over the 72 cells, and there are at most 72 / 4 = 18 chains.
 */
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public class Main {
  static final int ROWS = 12;
  static final int COLUMNS = 6;
  static final int POP_SIZE = 4;
  static final char EMPTY = '.';
  static final int[] ROW_STEPS = {-1, 1, 0, 0};
  static final int[] COLUMN_STEPS = {0, 0, -1, 1};

  public static void main(String[] args) {
    char[][] board = Io.readBoard(args);
    int chains = countChains(board);
    System.out.println(chains);
  }

  static int countChains(char[][] board) {
    int chains = 0;
    while (popGroups(board)) {
      applyGravity(board);
      chains++; // One chain, however many groups popped.
    }
    return chains;
  }

  /** Pops every group of four or more, and tells whether there was one. */
  static boolean popGroups(char[][] board) {
    boolean popped = false;
    boolean[][] seen = new boolean[ROWS][COLUMNS];
    for (int row = 0; row < ROWS; row++) {
      for (int column = 0; column < COLUMNS; column++) {
        if (board[row][column] == EMPTY || seen[row][column]) continue;
        int[] group = findGroup(board, row, column, seen);
        if (group.length < POP_SIZE) continue;
        for (int cell : group) board[cell / COLUMNS][cell % COLUMNS] = EMPTY;
        popped = true;
      }
    }
    return popped;
  }

  /** BFS over one colour. Returns the cells that it reaches, each as row * COLUMNS + column. */
  static int[] findGroup(char[][] board, int row, int column, boolean[][] seen) {
    char colour = board[row][column];
    int[] queue = new int[ROWS * COLUMNS];
    int size = 0;
    seen[row][column] = true;
    queue[size++] = row * COLUMNS + column;
    for (int head = 0; head < size; head++) {
      for (int direction = 0; direction < 4; direction++) {
        int r = queue[head] / COLUMNS + ROW_STEPS[direction];
        int c = queue[head] % COLUMNS + COLUMN_STEPS[direction];
        if (r < 0 || r >= ROWS || c < 0 || c >= COLUMNS) continue;
        if (board[r][c] != colour || seen[r][c]) continue;
        seen[r][c] = true;
        queue[size++] = r * COLUMNS + c;
      }
    }
    return Arrays.copyOf(queue, size); // All that went through the queue is the group.
  }

  static void applyGravity(char[][] board) {
    for (int column = 0; column < COLUMNS; column++) {
      int lowestFreeRow = ROWS - 1;
      for (int row = ROWS - 1; row >= 0; row--) {
        char puyo = board[row][column];
        if (puyo == EMPTY) continue;
        board[row][column] = EMPTY;
        board[lowestFreeRow--][column] = puyo;
      }
    }
  }
}

/** The command line, --trace and input. Nothing from here on is needed to learn the algorithm. */
class Io {
  /** The exit status, once read has returned null. */
  int status;

  private static final String GAP = "a puyo has a gap under it; nothing falls until a group pops";
  private final List<String> warnings = new ArrayList<>();

  static char[][] readBoard(String[] args) {
    Io io = new Io();
    char[][] board = io.read(args, System.in, System.out, System.err);
    if (board == null) System.exit(io.status);
    return board;
  }

  /** Returns null if there is nothing to solve, after printing the usage or an error. */
  char[][] read(String[] args, InputStream in, PrintStream out, PrintStream err) {
    for (String arg : args) {
      if (arg.equals("--trace")) continue;
      status = arg.equals("--help") ? 0 : 2;
      PrintStream usage = status == 0 ? out : err;
      usage.println("usage: java Main [--trace | --help] < input.txt");
      usage.println("Counts the chains in 12 rows of 6 cells (.RGBPY). --trace draws each one.");
      return null;
    }
    try {
      char[][] board = readUntilComplete(in);
      if (hasGap(board)) warnings.add(GAP);
      for (int i = 0; i < warnings.size(); i++) err.println("warning: " + warnings.get(i));
      if (args.length > 0) trace(board, err);
      return board;
    } catch (IOException e) {
      err.println("error: " + e.getMessage());
      status = 1;
      return null;
    }
  }

  /** Plays a copy of the board with Main's own steps, and draws it after each chain. */
  private static void trace(char[][] start, PrintStream err) {
    char[][] board = Arrays.stream(start).map(char[]::clone).toArray(char[][]::new);
    draw("start", board, err);
    for (int chain = 1; ; chain++) {
      describeGroups(board, err);
      if (!Main.popGroups(board)) return;
      Main.applyGravity(board);
      draw("after chain " + chain, board, err);
    }
  }

  private static void describeGroups(char[][] board, PrintStream err) {
    boolean[][] seen = new boolean[Main.ROWS][Main.COLUMNS];
    for (int r = 0; r < Main.ROWS; r++) {
      for (int c = 0; c < Main.COLUMNS; c++) {
        if (board[r][c] == Main.EMPTY || seen[r][c]) continue;
        int size = Main.findGroup(board, r, c, seen).length;
        if (size < Main.POP_SIZE) continue;
        err.printf("pop %s %s at row %s, column %s%n", size, board[r][c], r + 1, c + 1);
      }
    }
  }

  private static void draw(String title, char[][] board, PrintStream err) {
    err.println(title + ":");
    int top = 0; // Empty rows above the puyos are left out.
    while (top < Main.ROWS - 1 && new String(board[top]).equals("......")) top++;
    for (int r = top; r < Main.ROWS; r++) err.printf("%4s %s%n", r + 1, new String(board[r]));
  }

  /** Parses what has arrived until it is complete, because an IDE console sends no end of file. */
  private char[][] readUntilComplete(InputStream in) throws IOException {
    byte[] bytes = new byte[64 * 1024 + 1];
    for (int size = 0; size < bytes.length; ) {
      int count = in.read(bytes, size, bytes.length - size);
      size += Math.max(count, 0);
      boolean utf16 = bytes[0] == (byte) 0xFF || bytes[0] == (byte) 0xFE; // Starts with its BOM.
      String text = new String(bytes, 0, size, utf16 ? "UTF-16" : "UTF-8");
      char[][] board = parse(toLines(text), count == -1);
      if (board != null) return board;
      warnings.clear();
    }
    throw new IOException("read more than 64 KiB and found no complete input");
  }

  /** Splits at any line break, and turns every other invisible character into a plain space. */
  private static String[] toLines(String text) {
    char[] chars = text.replace("\r\n", "\n").replace('\r', '\n').toCharArray();
    for (int i = 0; i < chars.length; i++) {
      int type = Character.getType(chars[i]);
      boolean hidden = type == Character.CONTROL || type == Character.FORMAT;
      if (chars[i] != '\n' && (hidden || Character.isSpaceChar(chars[i]))) chars[i] = ' ';
    }
    return new String(chars).split("\n", -1);
  }

  /** Returns null if the board is not complete and more may come. */
  private char[][] parse(String[] lines, boolean ended) throws IOException {
    char[][] board = new char[Main.ROWS][];
    int rows = 0;
    for (int line = 1; line <= lines.length; line++) {
      String text = lines[line - 1].trim().replace("\u2026", "..."); // An ellipsis.
      if (text.isEmpty()) continue;
      if (rows == Main.ROWS) {
        // A bare number, or a row with a slip in its first cell, is data and not a heading.
        if (!isTitle(text.split(" ")[0]) || text.matches("(?i)[\\d ]+|.( *[.RGBPY]){5}")) {
          throw new IOException("line " + line + ": expected the input to end after 12 rows");
        }
        warnings.add("line " + line + ": skipped as a heading, with all that follows it");
        break;
      }
      if (line == lines.length && !ended) return null; // This line is still arriving.
      if (rows == 0 && warnings.isEmpty() && isTitle(text.split(" ")[0])) {
        warnings.add("line " + line + ": skipped as a title");
      } else {
        board[rows++] = parseRow(text.replace(" ", ""), line);
      }
    }
    if (rows == Main.ROWS) return board;
    if (!ended) return null;
    String title = warnings.isEmpty() ? "" : " (" + warnings.get(0) + ")";
    throw new IOException("expected 12 rows, got " + rows + title);
  }

  /** A title's first word starts with a character that data never has, or is half made of such. */
  private static boolean isTitle(String word) {
    int nonDataCount = 0;
    for (char c : word.toCharArray()) nonDataCount += isData(c) ? 0 : 1;
    return !isData(word.charAt(0)) || 2 * nonDataCount >= word.length();
  }

  private static boolean isData(char c) {
    return ".RGBPYrgbpy".indexOf(c) >= 0;
  }

  private static char[] parseRow(String text, int line) throws IOException {
    for (char c : text.toCharArray()) {
      if (isData(c)) continue;
      String cause = String.format("'%c' (U+%04X) is not a cell (.RGBPY)", c, (int) c);
      throw new IOException("line " + line + ": " + cause);
    }
    if (text.length() == Main.COLUMNS) return text.toUpperCase().toCharArray();
    throw new IOException("line " + line + ": expected 6 cells, got " + text.length());
  }

  private static boolean hasGap(char[][] board) {
    for (int row = 1; row < Main.ROWS; row++) {
      for (int column = 0; column < Main.COLUMNS; column++) {
        if (board[row][column] == Main.EMPTY && board[row - 1][column] != Main.EMPTY) return true;
      }
    }
    return false;
  }
}
