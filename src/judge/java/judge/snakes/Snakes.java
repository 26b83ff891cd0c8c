package judge.snakes;

import static java.util.Arrays.asList;

import boj.format.Text;
import boj.i18n.Message;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import judge.Generator;
import judge.Mistake;
import judge.Numbers;
import judge.Problem;

/** BOJ 16928. */
public final class Snakes implements Problem {
  @Override
  public String id() {
    return "16928";
  }

  @Override
  public String titlePattern() {
    return "뱀과?사다리|snakes?(and|n)?ladder";
  }

  @Override
  public int memoryLimitMb() {
    return 512;
  }

  @Override
  public void validate(String input) {
    Board.parse(input);
  }

  @Override
  public int solve(String input) {
    return Reference.countRolls(Board.parse(input));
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
    return Board.parse(input).listJumps().size();
  }

  /** Takes out a run of 8, 4, 2 or 1 jumps. */
  @Override
  public List<String> smaller(String input) {
    List<int[]> jumps = Board.parse(input).listJumps();
    List<String> inputs = new ArrayList<>();
    for (int run = 8; run >= 1; run /= 2) {
      for (int first = 0; first < jumps.size(); first += run) {
        Board board = new Board();
        for (int i = 0; i < jumps.size(); i++) {
          if (i < first || i >= first + run) board.addJump(jumps.get(i)[0], jumps.get(i)[1]);
        }
        if (board.isValid()) inputs.add(board.toInput());
      }
    }
    return inputs;
  }

  /** The last cell, and a die of 1 to 6. One that also rolls 0 could hide a fault in the start. */
  @Override
  public Numbers numbers() {
    int cells = Board.GOAL + 1;
    return new Numbers(asList(7, cells), List.of(cells), List.of(asList(1, 7)));
  }

  @Override
  public String picture(String input) {
    return Picture.of(Board.parse(input));
  }

  @Override
  public String tidy(String saved) {
    List<String> lines = Text.extractDataLines(saved.replace(',', ' '), "[^\\p{Nd}+-]");
    StringBuilder input = new StringBuilder();
    int count = 0;
    for (String word : String.join(" ", lines).split(" ")) {
      input.append(word.matches("[+-]?\\p{Nd}+") ? new BigInteger(word) : word);
      input.append(++count % 2 == 0 ? '\n' : ' ');
    }
    return input.toString().trim() + "\n";
  }

  @Override
  public List<Message> play(String input) {
    return Replay.of(Board.parse(input));
  }

  @Override
  public Map<String, List<Message>> illegalPlays(String input, int answer) {
    return IllegalPlay.findIllegalPlays(Board.parse(input), answer);
  }
}
