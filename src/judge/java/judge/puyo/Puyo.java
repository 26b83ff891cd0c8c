package judge.puyo;

import static java.util.Arrays.asList;
import static java.util.stream.Collectors.toList;
import static judge.puyo.Board.HEIGHT;
import static judge.puyo.Board.WIDTH;

import boj.format.Text;
import boj.i18n.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import judge.Generator;
import judge.Mistake;
import judge.Numbers;
import judge.Problem;

/** BOJ 11559. */
public final class Puyo implements Problem {
  @Override
  public String id() {
    return "11559";
  }

  @Override
  public String titlePattern() {
    return "puyo|뿌요";
  }

  @Override
  public int memoryLimitMb() {
    return 256;
  }

  @Override
  public void validate(String input) {
    Board.parse(input);
  }

  @Override
  public int solve(String input) {
    return Reference.countChains(Board.parse(input));
  }

  @Override
  public List<Generator> generators() {
    return Generators.ALL;
  }

  @Override
  public List<Mistake> mistakes() {
    return Mistakes.ALL;
  }

  @Override
  public int size(String input) {
    return Board.parse(input).countPuyos();
  }

  /** Plays one chain, or takes out a colour, a column, a row, a group or one puyo. */
  @Override
  public List<String> smaller(String input) {
    Board board = Board.parse(input);
    int[] labels = Reference.labelGroups(board);
    List<Board> boards = new ArrayList<>();
    boards.add(Reference.simulateChain(board));
    Board.COLOURS
        .chars()
        .forEach(c -> boards.add(board.removeCells((x, y) -> board.getCell(x, y) == c)));
    IntStream.range(0, WIDTH)
        .forEach(column -> boards.add(board.removeCells((x, y) -> x == column)));
    IntStream.range(0, HEIGHT).forEach(row -> boards.add(board.removeCells((x, y) -> y == row)));
    for (int label : labels) {
      boards.add(board.removeCells((x, y) -> labels[Reference.toIndex(x, y)] == label));
    }
    IntStream.range(0, labels.length)
        .forEach(cell -> boards.add(board.removeCells((x, y) -> Reference.toIndex(x, y) == cell)));
    return boards.stream()
        .filter(b -> !b.hasSameCells(board))
        .map(Board::toInput)
        .collect(toList());
  }

  /** The edges of the board, and the four that pop. */
  @Override
  public Numbers numbers() {
    return new Numbers(asList(0, 4, WIDTH, HEIGHT), asList(WIDTH, HEIGHT), List.of());
  }

  @Override
  public String picture(String input) {
    return Picture.of(Board.parse(input));
  }

  @Override
  public String tidy(String saved) {
    List<String> rows = Text.extractDataLines(saved.replace("\u2026", "..."), "[^.RGBPYrgbpy]");
    return String.join("\n", rows).replace(" ", "").toUpperCase(Locale.ROOT) + "\n";
  }

  @Override
  public List<Message> play(String input) {
    return Replay.of(Board.parse(input));
  }
}
