package judge.search;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each format has a validator and a fault of a few lines, so no process is needed. */
class InputShrinkerTest {
  private record Tester(Predicate<String> validator, Predicate<String> fault)
      implements InputShrinker.CandidateTester {
    @Override
    public boolean isValid(String input) {
      try {
        return validator.test(input);
      } catch (RuntimeException e) {
        return false;
      }
    }

    @Override
    public boolean reproducesFailure(String input) {
      return isValid(input) && fault.test(input);
    }

    @Override
    public boolean isExhausted() {
      return false;
    }
  }

  private static String shrink(String input, Predicate<String> validator, Predicate<String> fault)
      throws Exception {
    return new InputShrinker(input, new Tester(validator, fault)).shrink();
  }

  private static boolean isCountedList(String input) {
    List<String> lines = input.lines().toList();
    return Integer.parseInt(lines.getFirst()) == lines.size() - 1 && lines.size() > 1;
  }

  @Test
  void deletesLinesAndLowersTheirCount() throws Exception {
    String input =
        "2003\n" + "size\n".repeat(700) + "push\n" + "size\n".repeat(1300) + "pop\npop\n";
    assertThat(
            shrink(
                input,
                text -> isCountedList(text) && text.matches("(?s)\\d+\n[a-z\n]+"),
                text -> text.matches("(?s).*push\n.*pop\n.*pop\n.*")))
        .isEqualTo("3\npush\npop\npop\n");
  }

  @Test
  void keepsOnlyTheFailingTestCase() throws Exception {
    Predicate<String> validator =
        text -> {
          Iterator<String> lines = text.lines().iterator();
          for (int caseCount = Integer.parseInt(lines.next()); caseCount > 0; caseCount--) {
            for (int count = Integer.parseInt(lines.next()); count > 0; count--) {
              if (!lines.next().matches("[a-z] [a-z]")) return false;
            }
          }
          return !lines.hasNext();
        };
    assertThat(
            shrink(
                "3\n2\na b\nc d\n3\ne f\nx y\ng h\n1\ni j\n",
                validator,
                text -> text.contains("x y")))
        .isEqualTo("1\n1\nx y\n");
  }

  @Test
  void deletesRowsAndColumnsOfGrid() throws Exception {
    Predicate<String> validator =
        text -> {
          String[] sizes = text.split("\\s");
          return text.matches("\\d+ \\d+\n([.#]{%s}\n){%s}".formatted(sizes[1], sizes[0]));
        };
    assertThat(
            shrink(
                "4 7\n.......\n.......\n...##..\n.......\n",
                validator,
                text -> text.contains("##")))
        .isEqualTo("1 2\n##\n");
  }

  @Test
  void deletesTokensAndLowersNumbersToTheirBound() throws Exception {
    Predicate<String> validator =
        text -> text.matches("\\d+\n([1-9]\\d*[ \n]){%s}".formatted(text.split("\n")[0]));
    assertThat(shrink("6\n90 80 77 60 50 40\n", validator, text -> text.matches("(?s).* 77\\s.*")))
        .isEqualTo("2\n1 77\n");
  }

  @Test
  void bisectsNumberAndShortensString() throws Exception {
    assertThat(
            shrink(
                "1000000\n",
                text -> text.matches("\\d+\n"),
                text -> Integer.parseInt(text.strip()) > 46340))
        .isEqualTo("46341\n");
    assertThat(shrink("abc)(defgh\n", text -> text.matches(".+\n"), text -> text.contains(")(")))
        .isEqualTo(")(\n");
  }

  @Test
  void returnsValidFailingInputForRandomLists() throws Exception {
    Random random = new Random(1);
    for (int round = 0; round < 100; round++) {
      int[] values = random.ints(random.nextInt(2, 60), 1, 1000).toArray();
      String input =
          values.length
              + "\n"
              + IntStream.of(values).mapToObj(value -> value + "\n").collect(joining());
      int threshold = IntStream.of(values).sum() / 2;
      Predicate<String> fault =
          text -> text.lines().skip(1).mapToInt(Integer::parseInt).sum() > threshold;
      String shrunk = shrink(input, InputShrinkerTest::isCountedList, fault);
      assertThat(shrunk)
          .matches(InputShrinkerTest::isCountedList)
          .matches(fault)
          .hasSizeLessThanOrEqualTo(input.length());
    }
  }
}
