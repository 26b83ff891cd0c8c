package judge.solutions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import boj.format.TextFile;
import boj.i18n.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.Case;
import judge.Problem;
import judge.Testdata;
import judge.diagnosis.Rule;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import testkit.BojCommands;
import testkit.CapturedRun;
import testkit.Repository;

/** Each problem's README.md shows a program that works and a picture that is up to date. */
class PagesTest {
  @ParameterizedTest
  @Tag("verify")
  @CsvSource({"11559, 75", "16928, 45"})
  void passesEveryCaseWithShortProgram(String id, int maxLines, @TempDir Path directory)
      throws Exception {
    String program = Repository.readShortProgram(id);
    assertThat(program.split("\n")).hasSizeLessThanOrEqualTo(maxLines);
    BojCommands.compile(program.getBytes(UTF_8), directory, 8);
    for (Case c : Testdata.readCases(id)) {
      CapturedRun.ofProcess(BojCommands.createJavaCommand(directory), c.input, true, 60)
          .assertAnswer(Integer.parseInt(c.expected));
    }
  }

  /** The picture is named after the case that it draws. -Dredraw=true writes it anew. */
  @ParameterizedTest
  @ValueSource(strings = {"11559", "16928"})
  void keepsPictureUpToDate(String id) throws IOException {
    String name = Repository.findOnPage(id, "\\(([\\w-]+)\\.svg\\)");
    String picture = Problem.withId(id).picture(Repository.readInput(id, name));
    Path file = Repository.resolvePage(id).resolveSibling(name + ".svg");
    if (Boolean.getBoolean("redraw")) Files.writeString(file, picture);
    assertThat(file)
        .as("a stale picture: run mvn test \"-Dredraw=true\"")
        .usingCharset(UTF_8)
        .hasContent(picture);
  }

  private static List<String> findAllMatches(String pattern, String page) throws IOException {
    List<String> found = new ArrayList<>();
    Matcher match = Pattern.compile(pattern).matcher(new TextFile(page).text);
    while (match.find()) found.add(match.group().replaceAll(" // .*| --lang ko", ""));
    return found;
  }

  /** Comments and the checker's reports are in each page's own language. */
  @ParameterizedTest
  @ValueSource(strings = {"../boj11559", "../boj16928", ".", "../../testdata"})
  void keepsTranslationsInSync(String directory) throws IOException {
    for (String pattern :
        Arrays.asList("(?s)```(java|sh|text|yaml)\n.*?```", "`[a-z]+(-[a-z\\d]+)+`")) {
      assertThat(findAllMatches(pattern, directory + "/README.ko.md"))
          .isEqualTo(findAllMatches(pattern, directory + "/README.md"));
    }
    assertThat(findAllMatches("\\(README\\.ko\\.md\\)", directory + "/README.md")).isNotEmpty();
    assertThat(findAllMatches("\\(README\\.md\\)", directory + "/README.ko.md")).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource({"11559, en, md", "11559, ko, ko.md", "16928, en, md", "16928, ko, ko.md"})
  void keepsLessonRulesInSync(String id, Locale language, String status) throws IOException {
    String page = new TextFile("../boj" + id + "/README." + status).text;
    int number = 0;
    for (Rule rule : Rule.of(Problem.withId(id))) {
      assertThat(page)
          .contains(
              "\n" + ++number + ". " + new Message("rule." + rule.name).format(language) + "\n");
    }
  }
}
