package judge.diagnosis;

import boj.i18n.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What one part of the checker has found out. Explanation decides whether it is shown. */
public final class RunDiagnostic {
  /** From the strongest down. */
  public enum Kind {
    IO_ERROR,
    FIX,
    /** The line of a crash, a sanitizer or an endless loop. */
    LINE,
    MISTAKE,
    ILLEGAL_PLAY,
    /** Something to look at, which may be harmless. */
    HINT,
    RULE,
    /** It blames nothing, as when it says what was skipped. */
    FACT
  }

  public final Kind kind;

  /** What was seen or proven. */
  public final List<Message> observations;

  /** Of the user's file, or 0. */
  int line;

  /** Of a fault or a mistake, or "". */
  String name = "";

  Optional<Message> advice = Optional.empty();

  /** A few words for a table. */
  public Optional<Message> shortText = Optional.empty();

  public RunDiagnostic(Kind kind, Message... observations) {
    this.kind = kind;
    this.observations = new ArrayList<>(Arrays.asList(observations));
  }

  public static RunDiagnostic ofFact(String key, Object... values) {
    return new RunDiagnostic(Kind.FACT, new Message(key, values));
  }

  /**
   * Creates the diagnostic of an I/O error or a mistake, whose texts the resource bundles have
   * under {@code name}.
   */
  static RunDiagnostic ofNamedCause(
      Kind kind, String name, Message heading, Message words, Message advice) {
    RunDiagnostic diagnostic = new RunDiagnostic(kind, heading, new Message("report.cause", words));
    diagnostic.name = name;
    return diagnostic.withAdvice(advice).withSummary(new Message("short." + name));
  }

  public RunDiagnostic withLine(int line) {
    this.line = line;
    return this;
  }

  /**
   * Returns the line of a crash or a sanitizer, or 0. An endless loop's is only where the time
   * goes.
   */
  public int getCrashLine() {
    return kind == Kind.LINE ? line : 0;
  }

  RunDiagnostic withAdvice(Message advice) {
    this.advice = Optional.of(advice);
    return this;
  }

  RunDiagnostic withSummary(Message shortText) {
    this.shortText = Optional.of(shortText);
    return this;
  }
}
