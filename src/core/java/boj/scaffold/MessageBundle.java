package boj.scaffold;

import java.io.IOException;
import java.util.Locale;
import java.util.ResourceBundle;

/** What an add says, in English or in Korean. */
final class MessageBundle {
  final String language;
  private final ResourceBundle bundle;

  /** The language is "en" or "ko". */
  MessageBundle(String language) {
    this.language = language;
    bundle = ResourceBundle.getBundle("boj.scaffold.messages", Locale.forLanguageTag(language));
  }

  String formatMessage(String key, Object... values) {
    return String.format(Locale.ROOT, bundle.getString(key), values);
  }

  void printMessage(String key, Object... values) {
    System.out.println(formatMessage(key, values));
  }

  IOException createError(String key, Object... values) {
    return new IOException(formatMessage(key, values));
  }
}
