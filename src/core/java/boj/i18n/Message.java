package boj.i18n;

import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Something to tell the user, whose words are in the resource bundle of each language. */
public final class Message {
  private static final Map<Locale, ResourceBundle> BUNDLES = new ConcurrentHashMap<>();

  public final String key;
  final Object[] values;

  /** An element of {@code values} may itself be a Message. */
  public Message(String key, Object... values) {
    this.key = key;
    this.values = values.clone();
  }

  /** Joins {@code parts} on one line. */
  public static Message join(List<Message> parts) {
    return parts.stream()
        .reduce((a, b) -> new Message("joined", a, b))
        .orElse(new Message("verbatim", ""));
  }

  /** If the first value is 1, the key with ".one" added is used where the bundle has it. */
  public String format(Locale language) {
    ResourceBundle bundle = BUNDLES.computeIfAbsent(language, Message::loadBundle);
    boolean one =
        values.length > 0 && Objects.equals(values[0], 1) && bundle.containsKey(key + ".one");
    Object[] words =
        Stream.of(values)
            .map(v -> v instanceof Message ? ((Message) v).format(language) : v)
            .toArray();
    if (key.equals("sentences")) return (words[0] + " " + words[1]).strip();
    return String.format(Locale.ROOT, bundle.getString(one ? key + ".one" : key), words);
  }

  public static ResourceBundle loadBundle(Locale language) {
    String suffix = "_" + language.getLanguage() + ".properties";
    List<InputStream> files =
        Stream.of("/boj/messages", "/judge/messages", "/judge/mistakes")
            .map(name -> Message.class.getResourceAsStream(name + suffix))
            .filter(Objects::nonNull) // The test kit has only the first.
            .toList();
    try (InputStream text = new SequenceInputStream(Collections.enumeration(files))) {
      return new PropertyResourceBundle(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String toString() {
    return format(Locale.ENGLISH);
  }
}
