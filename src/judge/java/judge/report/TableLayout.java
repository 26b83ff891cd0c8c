package judge.report;

import static java.util.stream.Collectors.joining;

import boj.i18n.Message;
import java.io.File;
import java.util.stream.Stream;

/** How the rows of a table are written. */
enum TableLayout {
  /** Scripts look for a path as it was typed, so it is never cut. */
  TYPED,

  /** The files of a directory, in columns of one width. */
  FOUND,

  MARKDOWN {
    @Override
    void print(
        ConsoleWriter console,
        String name,
        int nameWidth,
        String verdict,
        String slug,
        String cause,
        boolean good) {
      String cells =
          Stream.of(
                  escapeMarkdown(name.replace(File.separatorChar, '/')),
                  verdict.contains(":") ? escapeMarkdown(verdict) : verdict,
                  cause.matches("[\\p{L}\\d ,]*") ? cause : escapeMarkdown(cause))
              .map(cell -> cell.replace("|", "\\|"))
              .collect(joining(" | ", "| ", " |"));
      console.printMessage("verbatim", cells);
    }

    /** Inside a code span, Markdown takes nothing for a link, a mention or markup. */
    @Override
    String escapeMarkdown(String text) {
      String fence = "`";
      while (text.contains(fence)) fence += "`";
      String pad = fence.length() > 1 ? " " : "";
      return fence + pad + ConsoleWriter.sanitizeText(text) + pad + fence;
    }
  };

  static final int WIDTH = 100;

  void print(
      ConsoleWriter console,
      String name,
      int nameWidth,
      String verdict,
      String slug,
      String cause,
      boolean good) {
    String rest = "  " + verdict + (slug.isEmpty() ? "" : "  " + slug);
    String start =
        ConsoleWriter.padRight(
            this == TYPED ? name : ConsoleWriter.truncateMiddle(name, nameWidth), nameWidth);
    String line = start + rest + (cause.isEmpty() ? "" : "  " + cause);
    if (ConsoleWriter.measureWidth(line) > WIDTH) {
      line =
          slug.isEmpty()
              ? ConsoleWriter.truncateEnd(
                  line, Math.max(WIDTH, ConsoleWriter.measureWidth(start) + 24))
              : start + rest;
    }
    console.printMessage(
        new Message("verbatim", ConsoleWriter.sanitizeText(line)),
        console.styler.styleVerdict(start.length() + 2, good));
  }

  /** Escapes {@code text}, so that Markdown shows it literally. */
  String escapeMarkdown(String text) {
    return ConsoleWriter.sanitizeText(text);
  }
}
