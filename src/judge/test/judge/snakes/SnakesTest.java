package judge.snakes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.stream.IntStream;
import judge.Case;
import judge.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SnakesTest {
  private final Snakes snakes = new Snakes();

  @ParameterizedTest
  @CsvSource({
    "1 1/2 9/8 3, the last line has no line break",
    "1 1/2 9/, 'expected 3 lines, got 2'",
    "1 1/2 9/8 3//, 'expected 3 lines, got 4'",
    "0 1/8 3/, line 1: N and M must be 1 to 15",
    "1 16/8 3/, line 1: N and M must be 1 to 15",
    "1 1/2  9/8 3/, line 2: expected two whole numbers with one space between",
    "1 1/02 9/8 3/, line 2: expected two whole numbers with one space between",
    "1 1/2 9/8 3 /, line 3: expected two whole numbers with one space between",
    "1 1/9 2/8 3/, line 2: a ladder must go up",
    "1 1/2 9/8 8/, line 3: a snake must go down",
    "1 1/2 100/8 3/, line 2: cells must be 2 to 99",
    "1 1/2 9/8 1/, line 3: cells must be 2 to 99",
    "1 1/2 9/9 3/, line 3: a cell is used twice",
    "1 1/3 9/8 3/, line 3: a cell is used twice",
    "1 6/2 3/21 4/22 5/23 6/24 7/25 8/26 9/, cell 100 cannot be reached"
  })
  void rejectsInvalidInput(String input, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> snakes.validate(input.replace('/', '\n')))
        .withMessage(cause);
  }

  @Test
  void acceptsCrlf() {
    assertThat(Board.parse("1 1\r\n2 99\r\n8 3\r\n").toInput()).isEqualTo("1 1\n2 99\n8 3\n");
  }

  @Test
  void matchesReferenceWithoutMistake() {
    for (int i = 0; i < 300; i++) {
      Board board = Board.parse(snakes.generate(1, i).input);
      assertThat(new Game().simulateGame(board))
          .as(board.toInput())
          .isEqualTo(Reference.countRolls(board));
    }
  }

  @Test
  void generatesDeclaredShapes() {
    assertThat(Samples.of(snakes, "few-jumps")).allMatch(c -> snakes.size(c.input) <= 6);
    assertThat(Samples.of(snakes, "most-jumps")).allMatch(c -> snakes.size(c.input) == 30);
    assertThat(Samples.of(snakes, "long-game")).allMatch(c -> snakes.solve(c.input) >= 17);
    assertThat(Samples.of(snakes, "snake-wall")).filteredOn(this::hasWall).hasSizeGreaterThan(40);
    assertThat(Samples.isCaught(snakes, "down-a-snake", "never-down-a-snake")).isGreaterThan(25);
    assertThat(Samples.isCaught(snakes, "ladder-trap", "ladders-optional")).isGreaterThan(5);
    assertThat(Samples.isCaught(snakes, "snake-stairs", "too-few-sweeps")).isGreaterThan(35);
    assertThat(Samples.isCaught(snakes, "like-nest-of-snakes", "jump-end-queued-again"))
        .isGreaterThan(35);
    assertThat(
            Samples.isCaught(snakes, "like-many-shortest-ways", "queued-again-at-equal-distance"))
        .isGreaterThan(15);
    assertThat(Samples.of(snakes, "like-twenty-two-rolls"))
        .anyMatch(c -> snakes.solve(c.input) >= 21);
    assertThat(Samples.of(snakes, "outermost-cells"))
        .allMatch(c -> c.input.matches("(?s).+\n(2 \\d+|\\d+ 2)\n.*"));
  }

  private boolean hasWall(Case c) {
    Board board = Board.parse(c.input);
    return IntStream.range(2, 95)
        .anyMatch(
            first -> IntStream.range(first, first + 6).allMatch(x -> board.getDestination(x) < x));
  }
}
