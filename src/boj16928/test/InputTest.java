import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import testkit.CapturedRun;
import testkit.InputTests;

/** In the tables, a slash stands for a line break. */
class InputTest extends MainUnderTest implements InputTests {
  private CapturedRun runLines(String lines) {
    return run(lines.replace('/', '\n') + "\n");
  }

  @ParameterizedTest
  @CsvSource({
    "0 0, 17",
    "1 0/2 99, 2",
    "0 1/99 2, 17",
    "1 1/7 100/50 1, 1",
    "2 1/2 94/3 94/99 94, 2"
  })
  void takesBoardsBeyondTheConstraints(String input, int answer) {
    runLines(input).assertAnswer(answer);
  }

  @Test
  void takesMoreThan15OfEach() {
    StringBuilder input = new StringBuilder("16 16");
    for (int i = 0; i < 16; i++) input.append("/" + (2 + i) + " " + (20 + i));
    for (int i = 0; i < 16; i++) input.append("/" + (40 + 3 * i) + " 19");
    runLines(input.toString())
        .assertAnswer(1 + 13); // Up to 25, then 75 cells that dodge the snakes.
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1 1/2 99/9 3 end | 2 | line 3: " + HEADING,
        "1 1 2 99 9 3 the end | 2 | line 1: " + HEADING,
        "2 1/2 50/50 99/30 10 | 10 | a jump ends on 50, where another starts; a roll takes only one",
        "2 0/2 99/99 100 | 2 | a jump ends on 99, where another starts; a roll takes only one",
        "1 1/50 40/9 3 | 17 | line 2: a ladder does not go up; taken as written",
        "1 1/50 50/9 3 | 17 | line 2: a ladder does not go up; taken as written",
        "1 1/50 52/2 99 | 2 | line 3: a snake does not go down; taken as written",
        "1 1/2 99/9 9 | 2 | line 3: a snake does not go down; taken as written"
      })
  void answersWithAWarning(String input, int answer, String warning) {
    runLines(input).assertAnswer(answer, warning);
  }

  @Test
  void warnsOnceOfEachKind() {
    runLines("Title/2 2/30 20/20 10/2 99/3 30/Output/2")
        .assertAnswer(
            2,
            "line 1: skipped as a title",
            "line 7: " + HEADING,
            "line 3: a ladder does not go up; taken as written",
            "a jump ends on 20, where another starts; a roll takes only one");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "/ | expected 2 numbers (N and M), got 0",
        "3 | expected 2 numbers (N and M), got 1",
        "1 1 | expected 6 numbers, got 2 (from N = 1 on line 1 and M = 1 on line 1)",
        "1 1/2 99/9 | expected 6 numbers, got 5 (from N = 1 on line 1 and M = 1 on line 1)",
        "1 1/2 99/9 3//0 0 | line 5: expected 6 numbers, got more (from N = 1 on line 1 and M = 1 on line 1)",
        "1/2 1/32 62/42 68/95 13 | line 5: expected 8 numbers, got more (from N = 1 on line 1 and M = 2 on line 2)",
        "1 1 1/2 32 62/3 95 13 | line 3: expected 6 numbers, got more (from N = 1 on line 1 and M = 1 on line 1)",
        "16928/1 1/2 99/9 3 | expected 33860 numbers, got 7 (from N = 16928 on line 1 and M = 1 on line 2)",
        "2147483647 2147483647 | expected 8589934590 numbers, got 2 (from N = 2147483647 on line 1 and M = 2147483647 on line 1)",
        "x1 1 | expected 2 numbers (N and M), got 0 (line 1: skipped as a title)",
        "Title/again/0 0 | line 2: 'again' is not a whole number",
        "2.5 1 | line 1: '2.5' is not a whole number",
        "3 x | line 1: 'x' is not a whole number",
        "13: 7 | line 1: '13:' is not a whole number",
        "16928: 7 | line 1: '16928:' is not a whole number",
        "16928ab 7 | line 1: '16928ab' is not a whole number",
        "12345a: 7 | line 1: '12345a:' is not a whole number",
        "1 x | line 1: 'x' is not a whole number",
        "1 1/2.5 99/9 3 | line 2: '2.5' is not a whole number",
        "-1 1 | line 1: -1 is negative",
        "1 1/2 99/9 -3 | line 3: -3 is negative",
        "1 1/2 2147483648/9 3 | line 2: '2147483648' is too big",
        "1 1/1 50/9 3 | line 2: jump start 1 is outside 2 to 99",
        "1 1/2 50/100 3 | line 3: jump start 100 is outside 2 to 99",
        "1 1/2 101/9 3 | line 2: jump end 101 is outside 1 to 100",
        "1 1/2 50/9 0 | line 3: jump end 0 is outside 1 to 100",
        "1 1/9 50/9 3 | line 3: two jumps start on 9",
        "Title/0 6/11 2/12 2/13 2/14 2/15 2/16 2 | cell 100 cannot be reached"
      })
  void rejectsInvalidInput(String input, String error) {
    runLines(input).assertError(error);
  }
}
