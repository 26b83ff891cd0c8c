package judge.cli;

import boj.format.TestCaseFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Splits text that was copied from a problem's page into samples. */
final class SampleParser {
  /** As in "예제 입력 1 복사" and "Sample Output 2". The button's label may be on its own line. */
  private static final Pattern HEADING =
      Pattern.compile(
          "(?im)^\\h*(?:예제\\h*(입력|출력)|sample\\h*(input|output))\\h*\\d*\\h*(?:\\n?\\h*(?:복사|copy)\\h*)?$");

  /** The sections that follow the last sample on BOJ's page. */
  private static final Pattern NEXT_SECTION = Pattern.compile("(?m)^\\n(?:힌트|노트|출처|알고리즘 분류)\\h*$");

  /** A part that the text does not have is empty. */
  record Sample(Optional<String> input, Optional<String> output) {}

  private SampleParser() {}

  /** Text without a heading is the input of one sample. */
  static List<Sample> parse(String pasted) {
    String text = TestCaseFiles.normalizeLineEndings(pasted).replace('\u00A0', ' ');
    List<MatchResult> headings = HEADING.matcher(text).results().toList();
    List<Sample> samples = new ArrayList<>();
    if (headings.isEmpty() || !isInput(headings.getFirst())) {
      String input = headings.isEmpty() ? text : text.substring(0, headings.getFirst().start());
      samples.add(new Sample(Optional.of(trimEmptyLines(input)), Optional.empty()));
    }
    for (int i = 0; i < headings.size(); i++) {
      String body =
          text.substring(
              headings.get(i).end(),
              i + 1 < headings.size() ? headings.get(i + 1).start() : text.length());
      Optional<String> part = Optional.of(trimEmptyLines(NEXT_SECTION.split(body, 2)[0]));
      if (isInput(headings.get(i))) {
        samples.add(new Sample(part, Optional.empty()));
      } else {
        samples.add(
            new Sample(
                samples.getLast().output().isEmpty()
                    ? samples.removeLast().input()
                    : Optional.empty(),
                part));
      }
    }
    return samples;
  }

  private static boolean isInput(MatchResult heading) {
    return "입력".equals(heading.group(1)) || "input".equalsIgnoreCase(heading.group(2));
  }

  /** Keeps spaces, which may be part of a sample. */
  static String trimEmptyLines(String text) {
    return TestCaseFiles.normalizeLineEndings(
        TestCaseFiles.normalizeLineEndings(text).replaceAll("\\A\\n+|(?<!\\n)\\n++\\z", ""));
  }
}
