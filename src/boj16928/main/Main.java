/*
 * BOJ 16928, Snakes and Ladders: https://acmicpc.net/problem/16928
 *
 * Task  Go from cell 1 to cell 100 in the fewest rolls, choosing each roll of the die.
 * Idea  BFS over the cells. One edge is a roll together with the ladder or snake that it lands on.
 * Why   Every roll costs the same, so BFS first reaches each cell by a shortest way.
 *       A left-to-right DP is wrong: the shortest way can go down a snake, back to a cell that the
 *       DP has finished with.
 * Cost  100 cells with 6 edges each.
 */
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;

public class Main {
  static final int START = 1;
  static final int GOAL = 100;
  static final int DIE_FACES = 6;
  static final int UNREACHED = -1;

  public static void main(String[] args) {
    int[] jumps = Io.readJumps(args);
    int rolls = countFewestRolls(jumps, START);
    System.out.println(rolls);
  }

  /** BFS from one cell to the goal. */
  static int countFewestRolls(int[] jumps, int from) {
    int[] rolls = new int[GOAL + 1];
    Arrays.fill(rolls, UNREACHED);
    rolls[from] = 0;
    Queue<Integer> queue = new ArrayDeque<>();
    queue.add(from);
    while (!queue.isEmpty() && rolls[GOAL] == UNREACHED) {
      int cell = queue.remove();
      for (int die = 1; die <= DIE_FACES && cell + die <= GOAL; die++) {
        int next = followJump(jumps, cell + die);
        if (rolls[next] != UNREACHED) continue; // Test and mark the same cell: where the roll ends.
        rolls[next] = rolls[cell] + 1;
        queue.add(next);
      }
    }
    return rolls[GOAL];
  }

  /** jumps[cell] is the end of the ladder or snake that starts on the cell, or 0 if none does. */
  static int followJump(int[] jumps, int cell) {
    return jumps[cell] == 0 ? cell : jumps[cell];
  }
}

/** The command line, --trace and input. Nothing from here on is needed to learn the algorithm. */
class Io {
  /** The exit status, once read has returned null. */
  int status;

  private final List<String> warnings = new ArrayList<>();

  static int[] readJumps(String[] args) {
    Io io = new Io();
    int[] jumps = io.read(args, System.in, System.out, System.err);
    if (jumps == null) System.exit(io.status);
    return jumps;
  }

  /** Returns null if there is nothing to solve, after printing the usage or an error. */
  int[] read(String[] args, InputStream in, PrintStream out, PrintStream err) {
    for (String arg : args) {
      if (arg.equals("--trace")) continue;
      status = arg.equals("--help") ? 0 : 2;
      PrintStream usage = status == 0 ? out : err;
      usage.println("usage: java Main [--trace | --help] < input.txt");
      usage.println("Counts the fewest rolls for N M, N ladders, M snakes. --trace lists them.");
      return null;
    }
    try {
      int[] jumps = readUntilComplete(in);
      if (Main.countFewestRolls(jumps, Main.START) == Main.UNREACHED) {
        throw new IOException("cell 100 cannot be reached");
      }
      for (int i = 0; i < warnings.size(); i++) err.println("warning: " + warnings.get(i));
      if (args.length > 0) trace(jumps, err);
      return jumps;
    } catch (IOException e) {
      err.println("error: " + e.getMessage());
      status = 1;
      return null;
    }
  }

  /** Prints a shortest game: each time, the smallest roll that leaves one roll fewer to go. */
  private static void trace(int[] jumps, PrintStream err) {
    int rolls = Main.countFewestRolls(jumps, Main.START);
    int cell = Main.START;
    for (int roll = 1; roll <= rolls; roll++) {
      int landing = cell + 1;
      while (Main.countFewestRolls(jumps, Main.followJump(jumps, landing)) != rolls - roll) {
        landing++;
      }
      err.print("roll " + roll + ": " + cell + " + " + (landing - cell) + " = " + landing);
      cell = Main.followJump(jumps, landing);
      if (cell > landing) err.print(", ladder up to " + cell);
      if (cell < landing) err.print(", snake down to " + cell);
      err.println();
    }
  }

  /** Parses what has arrived until it is complete, because an IDE console sends no end of file. */
  private int[] readUntilComplete(InputStream in) throws IOException {
    byte[] bytes = new byte[64 * 1024 + 1];
    for (int size = 0; size < bytes.length; ) {
      int count = in.read(bytes, size, bytes.length - size);
      size += Math.max(count, 0);
      boolean utf16 = bytes[0] == (byte) 0xFF || bytes[0] == (byte) 0xFE; // Starts with its BOM.
      String text = new String(bytes, 0, size, utf16 ? "UTF-16" : "UTF-8");
      int[] jumps = parse(toLines(text), count == -1);
      if (jumps != null) return jumps;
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

  /** Returns null if the numbers are not complete and more may come. */
  private int[] parse(String[] lines, boolean ended) throws IOException {
    List<int[]> numbers = new ArrayList<>(); // Each is {value, line}.
    long expected = 2;
    for (int line = 1; line <= lines.length; line++) {
      for (String word : lines[line - 1].replace(',', ' ').split(" ")) {
        if (word.isEmpty()) continue;
        if (numbers.size() == expected) {
          if (!isTitle(word)) throw createError(line, describeCount(numbers, expected, "more"));
          warnings.add("line " + line + ": skipped as a heading, with all that follows it");
          return placeJumps(numbers);
        }
        if (line == lines.length && !ended) return null; // This line is still arriving.
        if (numbers.isEmpty() && warnings.isEmpty() && isTitle(word)) {
          warnings.add("line " + line + ": skipped as a title");
          break;
        }
        int value = parseNumber(word, line);
        if (numbers.size() < 2) expected += 2L * value; // N and M count pairs.
        numbers.add(new int[] {value, line});
      }
    }
    if (numbers.size() == expected) return placeJumps(numbers);
    if (!ended) return null;
    String title = warnings.isEmpty() ? "" : " (" + warnings.get(0) + ")";
    throw new IOException(describeCount(numbers, expected, numbers.size()) + title);
  }

  /** Says where the count came from, because a title such as 16928 is read as N. */
  private static String describeCount(List<int[]> numbers, long expected, Object got) {
    if (numbers.size() < 2) return "expected 2 numbers (N and M), got " + got;
    int[] n = numbers.get(0);
    int[] m = numbers.get(1);
    return String.format(
        "expected %s numbers, got %s (from N = %s on line %s and M = %s on line %s)",
        expected, got, n[0], n[1], m[0], m[1]);
  }

  /**
   * A title's first word starts with a character that data never has, is half made of such, or is
   * the heading of BOJ's page: 16928, such a character, and a colon.
   */
  private static boolean isTitle(String word) {
    int nonDataCount = 0;
    for (char c : word.toCharArray()) nonDataCount += isData(c) ? 0 : 1;
    boolean heading = nonDataCount > 1 && word.startsWith("16928") && word.endsWith(":");
    return !isData(word.charAt(0)) || 2 * nonDataCount >= word.length() || heading;
  }

  private static boolean isData(char c) {
    return Character.isDigit(c) || c == '+' || c == '-';
  }

  private static int parseNumber(String word, int line) throws IOException {
    try {
      int value = Integer.parseInt(word);
      if (value >= 0) return value;
      throw createError(line, word + " is negative");
    } catch (NumberFormatException e) {
      String cause = word.matches("[+-]?\\d+") ? "is too big" : "is not a whole number";
      throw createError(line, String.format("'%.20s' %s", word, cause));
    }
  }

  private int[] placeJumps(List<int[]> numbers) throws IOException {
    int[] jumps = new int[Main.GOAL + 1];
    String wrongWay = null;
    for (int i = 2; i < numbers.size(); i += 2) {
      int start = numbers.get(i)[0];
      int end = numbers.get(i + 1)[0];
      int line = numbers.get(i)[1];
      if (start < 2 || start > 99) {
        throw createError(line, "jump start " + start + " is outside 2 to 99");
      }
      if (end < 1 || end > 100) throw createError(line, "jump end " + end + " is outside 1 to 100");
      if (jumps[start] != 0) throw createError(line, "two jumps start on " + start);
      jumps[start] = end;
      boolean ladder = i / 2 <= numbers.get(0)[0];
      if (wrongWay == null && (ladder ? end <= start : end >= start)) {
        String cause = ladder ? "a ladder does not go up" : "a snake does not go down";
        wrongWay = "line " + line + ": " + cause + "; taken as written";
      }
    }
    if (wrongWay != null) warnings.add(wrongWay);
    for (int i = 2; i < numbers.size(); i += 2) {
      int end = numbers.get(i + 1)[0];
      if (jumps[end] == 0 || end == numbers.get(i)[0]) continue;
      warnings.add("a jump ends on " + end + ", where another starts; a roll takes only one");
      break;
    }
    return jumps;
  }

  private static IOException createError(int line, String cause) {
    return new IOException("line " + line + ": " + cause);
  }
}
