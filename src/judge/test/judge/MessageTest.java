package judge;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import boj.format.TextFile;
import boj.grading.Verdict;
import boj.i18n.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.diagnosis.IoErrorKind;
import judge.diagnosis.Rule;
import judge.model.Phase;
import judge.model.PhaseResult;
import org.junit.jupiter.api.Test;

/** Both languages can say everything. */
class MessageTest {
  /** A text where a key is taken, or one of the shape of a key that is no file or property. */
  private static final Pattern KEY =
      Pattern.compile(
          "(?:Message|JudgeException|InvalidInputException)\\(\\s*\"([^\"]*)\"\\s*[,)]"
              + "|(?<!getProperty\\(|resolve\\(|unpack\\()\"(?!java\\.)([a-z]+\\.[a-z][a-z\\d-]*\\w)(?<!\\.py|\\.js|\\.cjs|\\.jar|\\.txt|\\.yaml|\\.bat|\\.cmd|\\.properties)\"");

  private final ResourceBundle english = Message.loadBundle(Locale.ENGLISH);
  private final ResourceBundle korean = Message.loadBundle(Locale.KOREAN);

  @Test
  void translatesEveryKeyAndPlaceholder() {
    Set<String> keys = new TreeSet<>(english.keySet());
    keys.removeIf(key -> key.endsWith(".one"));
    assertThat(korean.keySet()).isEqualTo(keys);
    for (String key : keys) {
      Message message = new Message(key, "<1>", "<2>", "<3>", "<4>", "<5>");
      String text = message.format(Locale.KOREAN);
      assertThat(listPlaceholders(text)).as(key).isEqualTo(listPlaceholders(message.toString()));
      if (message.toString().matches("(?s).*[a-z].*")) {
        assertThat(text).as(key).containsPattern("\\p{IsHangul}");
      }
    }
  }

  private static List<Integer> listPlaceholders(String text) {
    return IntStream.rangeClosed(1, 5)
        .filter(n -> text.contains("<" + n + ">"))
        .boxed()
        .collect(toList());
  }

  @Test
  void definesEveryKeyInBundle() throws IOException {
    Set<String> used = new TreeSet<>();
    try (Stream<Path> files =
        Stream.concat(
            Files.walk(Path.of("java")),
            Files.walk(Path.of("../core/java"))
                .filter(file -> !file.toString().contains("scaffold")))) {
      for (Path file : files.filter(Files::isRegularFile).collect(toList())) {
        Matcher key =
            KEY.matcher(
                new TextFile(file.toString())
                    .text
                    .replaceAll("(?s)/\\*\\*.*?\\*/", "")
                    .replaceAll("(?m)^ *//.*", ""));
        while (key.find()) used.add(key.group(1) != null ? key.group(1) : key.group(2));
      }
    }
    for (IoErrorKind ioErrorKind : IoErrorKind.values()) {
      Collections.addAll(
          used,
          "io-error." + ioErrorKind.id,
          "advice." + ioErrorKind.id,
          "short." + ioErrorKind.id);
    }
    for (Verdict verdict : EnumSet.complementOf(EnumSet.of(Verdict.PASSED))) {
      used.add("verdict." + verdict.id);
    }
    for (Phase.Kind kind : Phase.Kind.values()) used.add("phase." + kind.id);
    for (PhaseResult.Status status : PhaseResult.Status.values()) used.add("status." + status.id);
    for (String id : Arrays.asList("11559", "16928")) {
      Problem problem = Problem.withId(id);
      problem
          .mistakes()
          .forEach(m -> Collections.addAll(used, "short." + m.name, "advice." + m.name));
      for (Rule rule : Rule.of(problem)) {
        used.add("rule." + rule.name);
      }
    }
    assertThat(used).filteredOn(key -> !english.containsKey(key)).isEmpty();
  }
}
