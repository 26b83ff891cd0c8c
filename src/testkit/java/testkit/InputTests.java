package testkit;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules for input that both solutions share. */
public interface InputTests extends Solution {
  String TOO_LONG = "read more than 64 KiB and found no complete input";
  String HEADING = "skipped as a heading, with all that follows it";

  @TestFactory
  default Stream<DynamicTest> acceptsEachInputForm() {
    return Forms.listForms(getProblemId()).entrySet().stream()
        .map(f ->
            dynamicTest(f.getKey(), () -> run(f.getValue().apply(readSample())).assertAnswer(3)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
  default void readsUtf16WithABom(Charset charset) {
    run(new ByteArrayInputStream(("\uFEFF" + readSample()).getBytes(charset))).assertAnswer(3);
  }

  @Test
  default void acceptsMixedInputForms() throws IOException {
    List<String> inputs = listInputs();
    for (int seed = 0; seed < 500; seed++) {
      Random random = new Random(seed);
      String clean = inputs.get(random.nextInt(inputs.size()));
      String text = Forms.applyRandomForms(getProblemId(), clean, random);
      Charset charset = Arrays.asList(UTF_8, UTF_16LE, UTF_16BE).get(random.nextInt(3));
      byte[] bytes = (charset == UTF_8 ? text : "\uFEFF" + text).getBytes(charset);
      assertThat(run(new ByteArrayInputStream(bytes)))
          .as("seed %d, %s", seed, charset)
          .hasToString(run(clean).toString());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"예제 출력 1", "?? ?? 1", "Sample Output 1", "1번 출력"})
  default void skipsAHeadingAndWhatFollowsIt(String heading) {
    int line = readSample().split("\n").length + 1;
    run(readSample() + heading + "\n3\n" + readSample())
        .assertAnswer(3, "line " + line + ": " + HEADING);
  }

  @Test
  default void handlesCorruptInput() {
    for (int seed = 0; seed < 2000; seed++) {
      Random random = new Random(seed);
      byte[] bytes = readSample().getBytes(UTF_8);
      for (int damage = 1 + random.nextInt(3); damage > 0; damage--) {
        int other = random.nextBoolean() ? random.nextInt() : bytes[random.nextInt(bytes.length)];
        bytes[random.nextInt(bytes.length)] = (byte) other;
      }
      int length = random.nextInt(4) == 0 ? random.nextInt(bytes.length) : bytes.length;
      CapturedRun run = run(new ByteArrayInputStream(bytes, 0, length), "--trace");
      assertThat(run.status + "|" + run.out + "|" + run.err)
          .as("seed %d", seed)
          .matches("0\\|\\d+\n\\|(?s:.+)|1\\|\\|error: .+\n");
    }
  }

  @ParameterizedTest
  @MethodSource("testkit.Forms#listTitles")
  default void skipsATitleWithAWarning(String title) {
    String text = "\n" + title + "\n" + readSample();
    run(text).assertAnswer(3, "line 2: skipped as a title");
    run(Streams.createConsoleStream(text.getBytes(Charset.forName("x-windows-949"))))
        .assertAnswer(3, "line 2: skipped as a title");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  default void countsEachLineBreakOnce(String lineBreak) {
    run(("\n\n\nTitle\n" + readSample()).replace("\n", lineBreak))
        .assertAnswer(3, "line 4: skipped as a title");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16"})
  default void answersAtTheLastLineBreakWithoutWaiting(Charset charset) {
    run(Streams.createConsoleStream(readSample().replace("\n", "\u3000\r").getBytes(charset)))
        .assertAnswer(3);
  }

  @Test
  default void rejectsEndlessStream() {
    run(Streams.createEndlessStream("\n")).assertError(TOO_LONG);
    run(Streams.createEndlessStream("1")).assertError(TOO_LONG);
    assertThat(run(Streams.createEndlessStream("y\n")).err).matches("error: line \\d: .+\n");
  }

  @Test
  default void acceptsUpTo64KiB() {
    String input = readSample().trim();
    String padding = " ".repeat(64 * 1024 - input.length());
    run(padding + input).assertAnswer(3);
    run(" " + padding + input).assertError(TOO_LONG);
    run(readSample() + padding + padding).assertAnswer(3);
  }
}
