package judge.report;

import static java.util.stream.Collectors.joining;

import boj.i18n.Message;
import boj.process.Workspace;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import judge.diagnosis.Explanation;

/** Where reports go. Whatever a file or a program put into a line is printed as plain text. */
public final class ConsoleWriter {
  private static final int PROGRESS_WIDTH = 50;
  private static final long PROGRESS_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

  final Locale language;
  final AnsiStyler styler;

  private final PrintStream out;
  private final PrintStream err;
  private final boolean terminal;
  private volatile boolean isMuted;
  private String progressKey;
  private long progressTime;

  public ConsoleWriter(
      PrintStream out,
      PrintStream err,
      Locale language,
      boolean terminal,
      Map<String, String> environment) {
    styler = new AnsiStyler(terminal, environment);
    this.out = out;
    this.err = err;
    this.language = language;
    this.terminal = terminal;
  }

  public void printMessage(String key, Object... values) {
    printMessage(new Message(key, values), line -> line);
  }

  void printMessage(Message message, UnaryOperator<String> colouring) {
    clearProgress();
    if (isSilent()) return;
    for (String line : message.format(language).split("\r?\n")) {
      // A tab does no harm, and a line of Python can be typed only with its own.
      out.println(
          colouring.apply(
              Stream.of(line.split("\t", -1))
                  .map(ConsoleWriter::sanitizeText)
                  .collect(joining("\t"))));
    }
  }

  void printMessage(Explanation explanation) {
    for (Message line : explanation.lines) {
      printMessage(line, line == explanation.lines.get(0) ? styler::applyBold : text -> text);
    }
  }

  public void printError(Message reason) {
    clearProgress();
    if (!isSilent()) {
      err.println(
          sanitizeText(new Message("error", reason).format(language).trim().replace(".  ", ". ")));
    }
  }

  /**
   * Overwrites the status line with {@code status}. It does nothing unless the output is a
   * terminal.
   */
  public void showProgress(Message status) {
    if (!terminal || isSilent()) return;
    long now = System.nanoTime();
    if (status.key.equals(progressKey) && now - progressTime < PROGRESS_NANOS) return;
    if (!status.key.equals(progressKey)) clearProgress();
    progressKey = status.key;
    progressTime = now;
    err.print(status.format(language) + "\r");
    err.flush();
  }

  /** Prints a prompt or a status on stderr, so that stdout holds only reports. */
  public void printNotice(String key, Object... values) {
    clearProgress();
    if (!isSilent()) {
      new Message(key, values)
          .format(language)
          .lines()
          .forEach(line -> err.println(sanitizeText(line)));
    }
  }

  /** A check that is being cancelled sees its processes die, and must not report that. */
  public void setMuted(boolean isMuted) {
    this.isMuted = isMuted;
  }

  public boolean isTerminal() {
    return terminal;
  }

  private boolean isSilent() {
    return isMuted || Workspace.isStopping();
  }

  private void clearProgress() {
    if (progressKey != null) err.printf("%" + PROGRESS_WIDTH + "s\r", "").flush();
    progressKey = null;
  }

  static String sanitizeText(String text) {
    return text.replaceAll("[\t\\p{Zs}]", " ").replaceAll("[\\p{Cc}\\p{Cf}]", "?");
  }

  /** Returns the width of {@code text} in terminal columns. A Hangul syllable takes two. */
  static int measureWidth(String text) {
    return text.replaceAll("[\\p{IsHangul}\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}]", "..")
        .length();
  }

  static String truncateEnd(String text, int max) {
    if (measureWidth(text) <= max) return text;
    while (measureWidth(text) > max - 3) text = text.substring(0, text.length() - 1);
    return text + "...";
  }

  /**
   * Truncates {@code text} in the middle to {@code max} columns, since a path has its author at
   * either end.
   */
  static String truncateMiddle(String text, int max) {
    if (measureWidth(text) <= max) return text;
    String start = truncateEnd(text, max / 2 + 2);
    while (measureWidth(start + text) > max) text = text.substring(1);
    return start + text;
  }

  static String padRight(String text, int width) {
    return text + " ".repeat(Math.max(0, width - measureWidth(text)));
  }

  public boolean isMuted() {
    return isMuted;
  }
}
