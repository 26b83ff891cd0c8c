package judge.puyo;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import boj.i18n.Message;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import judge.Bundled;
import judge.Samples;
import judge.loader.BuiltinProblemLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuyoTest {
  private static final String TEN_ROWS = String.join("", Collections.nCopies(10, "......\n"));
  private final Puyo puyo = new Puyo();

  @ParameterizedTest
  @CsvSource({
    "....../......, the last line has no line break",
    "....../, 'expected 12 rows, got 11'",
    "....../......//, 'expected 12 rows, got 13'",
    "....../R..... /, 'line 12: expected 6 cells, got 7'",
    "...../R...../, 'line 11: expected 6 cells, got 5'",
    "....../r...../, line 12: 'r' is not a cell (.RGBPY)",
    ".R..../R...../, line 11: a puyo has a gap under it"
  })
  void rejectsInvalidInput(String lastRows, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> puyo.validate(TEN_ROWS + lastRows.replace('/', '\n')))
        .withMessage(cause);
  }

  @Test
  void acceptsCrlf() {
    String input = TEN_ROWS + "R.....\nRGBPY.\n";
    assertThat(Board.parse(input.replace("\n", "\r\n")).toInput()).isEqualTo(input);
  }

  @Test
  void matchesReferenceWithoutMistake() {
    for (int i = 0; i < 300; i++) {
      Board board = Board.parse(puyo.generate(1, i).input);
      assertThat(new Game().simulateGame(board))
          .as(board.toInput())
          .isEqualTo(Reference.countChains(board));
    }
  }

  @Test
  void generatesDeclaredShapes() {
    assertThat(generateBoards("few-colours")).allMatch(b -> countColours(b) <= 3);
    assertThat(generateBoards("many-colours"))
        .filteredOn(b -> countColours(b) >= 4)
        .hasSizeGreaterThan(40);
    assertThat(generateBoards("low-board")).allMatch(b -> b.countPuyos() <= 24);
    assertThat(generateBoards("full-board")).allMatch(b -> b.countPuyos() == 72);
    assertThat(generateBoards("deep-chain"))
        .filteredOn(b -> Reference.countChains(b) >= 8)
        .hasSizeGreaterThan(25);
    assertThat(Samples.isCaught(puyo, "several-groups", "chain-per-group")).isGreaterThan(40);
    assertThat(Samples.isCaught(puyo, "two-groups", "chain-per-group")).isGreaterThan(45);
    assertThat(Samples.isCaught(puyo, "two-in-a-line", "scan-skips-cells")).isGreaterThan(10);
    assertThat(Samples.isCaught(puyo, "big-group", "exactly-four-pop")).isGreaterThan(45);
  }

  @Test
  void coversEveryTetrominoAndFall() {
    Set<String> shapes = new HashSet<>();
    Set<String> falls = new HashSet<>();
    int secondChains = 0;
    int kinds = puyo.generators().size();
    for (int index = 0; index < BuiltinProblemLoader.DEFAULT_GENERATED_COUNT; index++) {
      String name = puyo.generators().get(index % kinds).name;
      if (!name.endsWith("-shape") && !name.equals("long-fall")) continue;
      Board board = Board.parse(puyo.generate(1, index).input);
      List<Integer> popped =
          IntStream.range(0, 72)
              .filter(cell -> Reference.findPoppingCells(board).containsCell(cell / 12, cell % 12))
              .boxed()
              .collect(toList());
      if (popped.size() == 4) shapes.add(popped.toString());
      if (Reference.countChains(board) < 2) continue;
      secondChains++;
      Board after = Reference.simulateChain(board);
      for (int x = 0; x < 6; x++) {
        int fall = board.pushPuyo(x).length() - after.pushPuyo(x).length();
        if (fall > 0 && !popped.contains(Reference.toIndex(x, board.pushPuyo(x).length() - 1))) {
          falls.add(x + " by " + fall);
        }
      }
    }
    assertThat(shapes).hasSize(90 + 55 + 8 * 44 + 8 * 50); // Bars, squares, 3 by 2, 2 by 3.
    assertThat(falls).hasSize(6 * 11);
    assertThat(secondChains).isGreaterThan(1200);
  }

  private List<Board> generateBoards(String generator) {
    return Samples.of(puyo, generator).stream().map(c -> Board.parse(c.input)).collect(toList());
  }

  private static long countColours(Board board) {
    return board.toInput().chars().filter(Character::isLetter).distinct().count();
  }

  @Test
  void replaysTheSample() {
    String sample = Bundled.text("11559/sample-1.in");
    assertThat(puyo.play(sample))
        .map(Message::toString)
        .containsExactly(
            "Right play, 3 chains (capitals pop):",
            "  1       2       3       end",
            "  .y....  ......  ......  ......",
            "  .yg...  ..g...  ......  ......",
            "  RRyg..  .YYg..  ...G..  ......",
            "  RRygg.  .YYgg.  ..GGG.  ......");
  }
}
