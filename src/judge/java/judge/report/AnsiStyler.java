package judge.report;

import java.util.Map;
import java.util.function.UnaryOperator;

/** Colours text on a terminal, and leaves it alone anywhere else. */
final class AnsiStyler {
  private static final String PUYOS = "RGBPY";
  private static final int[] PUYO_CODES = {31, 32, 34, 35, 33};

  private final boolean on;

  /** The old Windows console sets neither variable, and would print the codes as they are. */
  AnsiStyler(boolean terminal, Map<String, String> environment) {
    boolean isSupported =
        !environment.getOrDefault("TERM", "dumb").equals("dumb")
            || environment.containsKey("WT_SESSION");
    on = terminal && isSupported && environment.getOrDefault("NO_COLOR", "").isEmpty();
  }

  /** Colours the end of a line, from where the verdict starts. */
  UnaryOperator<String> styleVerdict(int start, boolean passed) {
    return line ->
        line.substring(0, start) + applyStyle(passed ? "1;32" : "1;31", line.substring(start));
  }

  String applyBold(String line) {
    return applyStyle("1", line);
  }

  /** Colours {@code line} if it consists only of cells. */
  String colourPuyos(String line) {
    if (!line.matches("(?i)[ ." + PUYOS + "]+")) return line;
    StringBuilder painted = new StringBuilder();
    for (char cell : line.toCharArray()) {
      int colour = PUYOS.indexOf(Character.toUpperCase(cell));
      painted.append(
          colour < 0 ? cell : applyStyle(Integer.toString(PUYO_CODES[colour]), "" + cell));
    }
    return painted.toString();
  }

  private String applyStyle(String code, String text) {
    return on ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
