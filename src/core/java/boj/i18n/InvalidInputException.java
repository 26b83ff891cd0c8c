package boj.i18n;

import java.util.function.IntUnaryOperator;

/** Why an input, or the number of a problem, is rejected. */
public final class InvalidInputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public final transient Message reason;

  public InvalidInputException(String key, Object... values) {
    reason = new Message(key, values);
  }

  /** Lines are counted from 1. */
  public static InvalidInputException ofLine(int line, String key, Object... values) {
    return new InvalidInputException("invalid.line", line, new Message(key, values));
  }

  /** Returns the reason, with the number of its line, if it has one, changed. */
  public Message mapLineNumber(IntUnaryOperator renumber) {
    if (!reason.key.equals("invalid.line")) return reason;
    return new Message(
        reason.key, renumber.applyAsInt((Integer) reason.values[0]), reason.values[1]);
  }

  @Override
  public String getMessage() {
    return reason.toString();
  }
}
