package boj.i18n;

import java.io.IOException;

/** Something other than the solution is wrong. The reason is one line for the user. */
public final class JudgeException extends IOException {
  private static final long serialVersionUID = 1;

  public final transient Message reason;

  public JudgeException(String key, Object... values) {
    reason = new Message(key, values);
  }

  public static Message describeException(IOException e) {
    return e instanceof JudgeException
        ? ((JudgeException) e).reason
        : new Message("error.io", e.getMessage() == null ? e : e.getMessage());
  }

  @Override
  public String getMessage() {
    return reason.toString();
  }
}
