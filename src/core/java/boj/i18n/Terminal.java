package boj.i18n;

import java.util.Locale;

/** Tells a person at a terminal from a script that reads the output. */
public final class Terminal {
  private Terminal() {}

  public static boolean isAttached() {
    return System.console() != null && System.console().isTerminal();
  }

  /** Returns "ko" on the terminal of a Korean system. A script gets "en" on any system. */
  public static String selectLanguage(boolean isTerminal, Locale system) {
    return isTerminal && system.getLanguage().equals("ko") ? "ko" : "en";
  }
}
