import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import testkit.CapturedRun;

class TraceTest extends MainUnderTest {
  @Test
  void showsAShortestGame() throws IOException {
    listInputs().forEach(this::replayTrace);
  }

  @Test
  void rollsForwardWhenTwoJumpsShareAnEnd() {
    assertThat(replayTrace("3 0\n2 51\n50 100\n53 100\n")).isEqualTo(2);
  }

  /** Takes only the die from each line, and works out the rest of the line from the rules. */
  private int replayTrace(String input) {
    String[] numbers = input.trim().split("[\\s,]+");
    Map<Integer, Integer> jumps = new HashMap<>();
    for (int i = 2; i < numbers.length; i += 2) {
      jumps.put(Integer.valueOf(numbers[i]), Integer.valueOf(numbers[i + 1]));
    }
    CapturedRun run = run(input, "--trace");
    int cell = 1;
    int rolls = 0;
    for (String line : run.err.split("\n")) {
      Matcher die = Pattern.compile("\\+ ([1-6]) =").matcher(line);
      assertThat(die.find()).as("a die in: %s", line).isTrue();
      int landing = cell + Integer.parseInt(die.group(1));
      int end = jumps.getOrDefault(landing, landing);
      String jump =
          end == landing ? "" : end > landing ? ", ladder up to " + end : ", snake down to " + end;
      assertThat(landing).isLessThanOrEqualTo(100);
      assertThat(line)
          .isEqualTo("roll %s: %s + %s = %s%s", ++rolls, cell, die.group(1), landing, jump);
      cell = end;
    }
    assertThat(cell).isEqualTo(100);
    assertThat(run.out).isEqualTo(rolls + "\n");
    return rolls;
  }
}
