package judge.solutions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import judge.Case;
import judge.Problem;
import judge.Testdata;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import testkit.Forms;
import testkit.Repository;

/** The checker reads a user's input as the two solutions do. */
class InputFormsTest {
  @ParameterizedTest
  @ValueSource(strings = {"11559", "16928"})
  void normalizesMixedInputForms(String id) throws IOException {
    List<Case> cases = Testdata.readCases(id);
    for (int seed = 0; seed < 500; seed++) {
      Random random = new Random(seed);
      String clean = cases.get(random.nextInt(cases.size())).input;
      assertThat(Problem.withId(id).tidy(Forms.applyRandomForms(id, clean, random)))
          .as("seed %d", seed)
          .isEqualTo(clean);
    }
  }

  @ParameterizedTest
  @MethodSource("testkit.Forms#listTitles")
  void skipsATitle(String title) {
    for (String id : Arrays.asList("11559", "16928")) {
      String sample = Repository.readInput(id, "sample-1");
      assertThat(Problem.withId(id).tidy("\n" + title + "\n" + sample)).isEqualTo(sample);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"3 x", "16928: 7", "16928ab 7", "12345a: 7"})
  void rejectsTypoAsTitle(String line) {
    assertThat(Problem.withId("16928").tidy(line + "\n2 3\n")).startsWith(line);
  }
}
