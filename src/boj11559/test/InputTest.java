import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import testkit.InputTests;

class InputTest extends MainUnderTest implements InputTests {
  private static final String GAP = "a puyo has a gap under it; nothing falls until a group pops";

  /** A board with these rows at the bottom. */
  private static String createBoard(String... rows) {
    StringBuilder text = new StringBuilder();
    for (int row = rows.length; row < 12; row++) text.append("......\n");
    return text + String.join("\n", rows) + "\n";
  }

  @Test
  void rejectsExtraRow() {
    run("......\n" + readSample()).assertError("line 13: expected the input to end after 12 rows");
  }

  @ParameterizedTest
  @ValueSource(strings = {"......", "rrygg.", "R", "3", "XRYGG.", "0 . . . . ."})
  void rejectsTrailingData(String more) {
    run(readSample() + "\n" + more).assertError("line 14: expected the input to end after 12 rows");
  }

  @Test
  void popsAFloatingBoardAsGivenAndThenLetsEverythingFall() {
    run(createBoard("...R..", "......", "RRR...")).assertAnswer(0, GAP);
    run(createBoard("...R..", "GGGG..", "......", "RRR...")).assertAnswer(2, GAP);
    run(createBoard(".....R", "......")).assertAnswer(0, GAP);
    run("R" + createBoard("......").substring(1)).assertAnswer(0, GAP);
  }

  @Test
  void warnsOnceOfEachKind() {
    run("Title\n" + createBoard("RR....", "......") + "Output\n4\n")
        .assertAnswer(0, "line 1: skipped as a title", "line 14: " + HEADING, GAP);
  }

  @Test
  void reportsRowCount() {
    run("").assertError("expected 12 rows, got 0");
    run(readSample().substring(7)).assertError("expected 12 rows, got 11");
    run("X" + readSample()).assertError("expected 12 rows, got 11 (line 1: skipped as a title)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "RRX... | line 12: 'X' (U+0058) is not a cell (.RGBPY)",
        "0RR... | line 12: '0' (U+0030) is not a cell (.RGBPY)",
        "\u0420..... | line 12: '\u0420' (U+0420) is not a cell (.RGBPY)",
        "RR... | line 12: expected 6 cells, got 5",
        "RR..... | line 12: expected 6 cells, got 7"
      })
  void rejectsInvalidRow(String row, String error) {
    run(createBoard(row)).assertError(error);
  }

  @ParameterizedTest
  @ValueSource(strings = {"..X...", ".X....", "..XX..", ". . X . . .", "RRX..."})
  void rejectsTypoAsTitle(String row) {
    run(row + readSample().substring(6)).assertError("line 1: 'X' (U+0058) is not a cell (.RGBPY)");
  }

  @Test
  void skipsTheHeadingOfItsOwnPage() {
    run("11559번: Puyo Puyo\n" + readSample()).assertAnswer(3, "line 1: skipped as a title");
  }

  @Test
  void skipsOnlyOneTitle() {
    run("Title\nX\n" + readSample()).assertError("line 2: 'X' (U+0058) is not a cell (.RGBPY)");
  }
}
