package boj.language;

import boj.format.TextFile;
import boj.i18n.Message;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a run says of its own end. */
public final class Crash {
  /** Unix gives 128 plus the signal's number, and Windows an NTSTATUS. */
  private static final String[][] SIGNALS = {
    {"87|8a|8b|c0000005|c00000fd", "signal.memory"},
    {"86|c0000409", "signal.abort"},
    {"88|c0000094", "signal.division"},
    {"84|85|c000001d", "signal.trap"},
    {"89", "signal.killed"}
  };

  private static final Crash NONE = new Crash("", null, 0, false, 0);
  private static final Pattern NO_MEMORY =
      Pattern.compile("\\w*MemoryError|std::bad_alloc|heap out of memory");

  /** The class and message of the last exception, or "" if there was none. */
  public final String exception;

  /** The line of the user's file that led to it, named and quoted, or "" if none is known. */
  public final String sourceLocation;

  /** The number of that line, or 0. */
  public final int line;

  /** Why that line crashed, in plain words, if that is certain. */
  public final Optional<Message> cause;

  public final boolean uncaught;

  /** How the system ended it, in words. */
  public final Optional<Message> signal;

  Crash(String exception, TextFile source, int line, boolean uncaught, int status) {
    this.exception = exception;
    this.line = line;
    this.uncaught = uncaught;
    sourceLocation = line == 0 ? "" : source.quoteLine(line);
    cause =
        line == 0
            ? Optional.empty()
            : CrashExplainer.explainCrash(exception, sourceLocation, source);
    signal =
        Stream.of(SIGNALS)
            .filter(row -> status != 0 && Integer.toHexString(status).matches(row[0]))
            .map(row -> new Message(row[1]))
            .findFirst();
  }

  /** Describes a run that left no stack trace. On Windows, abort() exits with 3. */
  static Crash ofSignal(int status, String stderr) {
    if (status == 0 && stderr.isEmpty()) return NONE;
    Matcher memory = NO_MEMORY.matcher(stderr);
    boolean aborted =
        ToolInvocation.WINDOWS && status == 3 && stderr.matches("(?s).*(terminate|Assertion).*");
    return new Crash(memory.find() ? memory.group() : "", null, 0, false, aborted ? 0x86 : status);
  }

  public boolean isOutOfMemory() {
    return NO_MEMORY.matcher(exception).find();
  }

  public boolean isStackOverflow() {
    return exception.contains("StackOverflowError") || exception.contains("Maximum call stack");
  }
}
