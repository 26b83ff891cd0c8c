package judge.report;

import boj.format.Text;
import boj.grading.RunResult;
import java.util.List;

/** Prints what a program wrote on the one input of --input, and how long it took. */
final class RunPrinter {
  private static final int MAX_LINES = 200;
  private static final int MAX_WIDTH = 1000;

  private RunPrinter() {}

  static void print(ConsoleWriter console, RunResult run) {
    console.printMessage("verbatim", "");
    printStream(console, "stdout", run.wholeOutput);
    if (!run.stderr.isBlank()) printStream(console, "stderr", run.stderr);
    console.printMessage("run.time", run.formatSeconds());
  }

  private static void printStream(ConsoleWriter console, String name, String text) {
    List<String> lines = text.lines().toList();
    console.printMessage("verbatim", name + ":");
    if (lines.isEmpty()) console.printMessage("actual.nothing");
    lines.stream()
        .limit(MAX_LINES)
        .forEach(
            line -> console.printMessage("verbatim", Text.abbreviateMiddle(line, MAX_WIDTH / 2)));
    if (lines.size() > MAX_LINES) console.printMessage("run.more-lines", lines.size() - MAX_LINES);
  }
}
