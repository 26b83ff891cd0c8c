package judge;

import static org.assertj.core.api.Assertions.assertThatIOException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BundledTest {
  @ParameterizedTest
  @CsvSource({
    "1 1/2 99/50 40/, 3, 'testdata/16928/mine.out says 3, but the answer is 2'",
    "1 1/2 99/, 2, 'testdata/16928/mine.in is not a valid input: expected 3 lines, got 2'"
  })
  void rejectsInvalidBundledCase(String input, String expected, String cause) {
    Case bad = new Case("mine", input.replace('/', '\n'), expected);
    assertThatIOException()
        .isThrownBy(() -> Bundled.requireSound(Problem.withId("16928"), bad))
        .withMessage(cause);
  }
}
