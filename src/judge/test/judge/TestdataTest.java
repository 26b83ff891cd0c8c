package judge;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import boj.format.TextFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import testkit.Repository;

/** The proof that the cases are valid, right, and able to catch what they claim. */
class TestdataTest {
  @ParameterizedTest
  @ValueSource(strings = {"11559", "16928"})
  void validatesEveryCaseAgainstReference(String id) throws IOException {
    for (Case c : Case.readAll(Repository.resolveTestdata(id))) {
      Bundled.requireSound(Problem.withId(id), c);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"11559", "16928"})
  void detectsAndDistinguishesEveryMistake(String id) throws IOException {
    List<Case> cases = Testdata.readCases(id);
    List<Case> more = new ArrayList<>(cases);
    for (int index = 0; index < 60; index++) more.add(Problem.withId(id).generate(1, index));
    Map<List<Integer>, String> byAnswers = new HashMap<>();
    for (Mistake mistake : Problem.withId(id).mistakes()) {
      for (Mistake form : mistake.forms()) {
        assertThat(cases).as("a case that catches " + form.name).anyMatch(form::isCaughtBy);
        List<Integer> answers = more.stream().map(c -> form.answer(c.input)).collect(toList());
        assertThat(byAnswers.computeIfAbsent(answers, key -> form.name)).isEqualTo(form.name);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"11559", "16928"})
  void detectsMistakesWithDeclaredCases(String id) throws IOException {
    Map<String, Case> cases = Testdata.readCases(id).stream().collect(toMap(c -> c.name, c -> c));
    Map<String, Mistake> mistakes =
        Problem.withId(id).mistakes().stream().collect(toMap(m -> m.name, m -> m));
    List<String> claimed = new ArrayList<>();
    Problem problem = Problem.withId(id);
    for (String name : cases.keySet()) {
      for (String claim : Bundled.catches(problem, name)) {
        assertThat(mistakes.keySet()).as("the catalogue").contains(claim);
        assertThat(mistakes.get(claim).isCaughtBy(cases.get(name)))
            .as(name + " catches " + claim)
            .isTrue();
        claimed.add(claim);
      }
    }
    assertThat(claimed).as("the mistakes in catches.properties").containsAll(mistakes.keySet());
  }

  @ParameterizedTest
  @CsvSource({"11559, README.md", "11559, README.ko.md", "16928, README.md", "16928, README.ko.md"})
  void documentsDetectedMistakes(String id, String page) throws IOException {
    String text = new TextFile(Testdata.DIRECTORY.resolve(page).toString()).text;
    String section = text.split("\n## " + id + "\n")[1].split("\n## ")[0];
    Map<String, String> rows = new HashMap<>();
    Matcher row = Pattern.compile("(?m)^\\| `(.*?)` \\|(.*?)\\| \\S").matcher(section);
    while (row.find()) rows.put(row.group(1), row.group(2).replaceAll("[`,]", "").trim());
    for (Case c : Case.readAll(Repository.resolveTestdata(id))) {
      String catches = String.join(" ", Bundled.catches(Problem.withId(id), c.name));
      assertThat(rows.getOrDefault(c.name, "")).as(c.name).isEqualTo(catches);
      rows.remove(c.name);
    }
    assertThat(rows).as("rows without a case").isEmpty();
  }
}
