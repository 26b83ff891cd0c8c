package boj.format;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In each row, a slash stands for a line break. */
class ComparisonTest {
  @ParameterizedTest
  @CsvSource({
    "'1/2', '1 /2 //', , true",
    "'1/2', '1 2', , true",
    "'1 /2', '1  /2', , true",
    "'1 2 /3', '1/2/3', , true",
    "'1 2', '1 /2', , false",
    "'1 /2', '1/ 2', , false",
    "'1 /2', '1//2', , false",
    "'1 2', '1/2', , true",
    "'1/2', '1  /2', , false",
    "'1/2', '1//2', , false",
    "'1 2', '1  2', , false",
    "'1', ' 1', , false",
    "'1', '1.0', , false",
    "'1/2', '1', , false",
    "'0.5 YES', '0.5000001  YES', 1e-6, true",
    "'0.5', '0.500002', 1e-6, false",
    "'1000000', '1.0000005E6', 1e-6, true",
    "'0.5', 'NaN', 1e-6, false",
    "'0.5', '0.5 0.5', 1e-6, false"
  })
  void comparesAsBojDoes(String expected, String actual, BigDecimal tolerance, boolean equal) {
    OutputComparison comparison =
        new OutputComparison(expected.replace('/', '\n'), actual.replace("/", "\r\n"), tolerance);
    assertThat(comparison.isEqual()).isEqualTo(equal);
  }

  @ParameterizedTest
  @CsvSource({
    "'1 22 3', '1 22  3', true",
    "'1/2', '1//2', true",
    "'1   /2', '1 /2', true",
    "'1', '1/1', false",
    "'12 3', '1 23', false",
    "'1 2', '1  3', false"
  })
  void detectsWhiteSpaceDifference(String expected, String actual, boolean only) {
    assertThat(
            new OutputComparison(expected.replace('/', '\n'), actual.replace('/', '\n'), null)
                .differsOnlyInWhiteSpace())
        .isEqualTo(only);
  }

  @ParameterizedTest
  @CsvSource({
    "'1/2/3', '1/2', 3",
    "'1/2', '1/2/3', 3",
    "'1/2/3', '1 /2 /4', 3",
    "'1/2', '1/23', 2"
  })
  void findsTheFirstLineThatDiffers(String expected, String actual, int line) {
    OutputComparison comparison =
        new OutputComparison(expected.replace('/', '\n'), actual.replace('/', '\n'), null);
    assertThat(Excerpt.getDifferenceLine(comparison)).isEqualTo(line);
  }

  @Test
  void agreesWithRecursiveDefinition() {
    Random random = new Random(1);
    int equalCount = 0;
    for (int i = 0; i < 50_000; i++) {
      String expected = generateOutput(random);
      String actual = generateOutput(random);
      boolean isEqual = matches(expected.stripTrailing(), actual.stripTrailing());
      assertThat(new OutputComparison(expected, actual, null).isEqual())
          .as("'%s' and '%s'", expected, actual)
          .isEqualTo(isEqual);
      if (isEqual && !expected.equals(actual)) equalCount++;
    }
    assertThat(equalCount).isGreaterThan(1000);
  }

  private static String generateOutput(Random random) {
    return random
        .ints(random.nextInt(7), 0, 3)
        .mapToObj(i -> List.of("a", " ", "\n").get(i))
        .collect(joining());
  }

  private static boolean matches(String a, String b) {
    if (a.isEmpty() || b.isEmpty()) return a.equals(b);
    if (a.charAt(0) == b.charAt(0)) return matches(a.substring(1), b.substring(1));
    if (b.startsWith(" ")) return matches(b, a);
    if (!a.startsWith(" ") || !b.startsWith("\n")) return false;
    return matches(a.substring(a.startsWith(" \n") ? 2 : 1), b.substring(1));
  }
}
