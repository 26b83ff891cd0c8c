package boj.language;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the table, a tilde is a line break, and a caret a deleted line. */
class LocalFileRewriterTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '§',
      value = {
        "{~  System.setIn(new FileInputStream(\"a\"));~} | {~^~}",
        "if (a)~  freopen(\"a\", \"r\", stdin); | if (a)~  {}",
        "sys.stdin = open('a')  # mine~f() | ^~f()",
        "if a: sys.stdin = open('a') | if a: pass",
        "f = open('a', 'r') | f = open(0)",
        "new Scanner(new File(\"a\")) | new Scanner(System.in)",
        "new BufferedReader(new FileReader(\"a\")) | new BufferedReader(new InputStreamReader(System.in))",
        "fs.readFileSync(path.join(d, 'a')).toString() | fs.readFileSync(0, 'utf8').toString()",
        "FILE *f = fopen(\"a\", \"r\"); | FILE *f = stdin;",
        "std::ifstream in(\"a\"); | std::istream& in = std::cin;"
      })
  void readsStdinInsteadAndKeepsTheLineNumbers(String before, String after) {
    assertThat(LocalFileRewriter.replaceFileInput(before.replace('~', '\n')))
        .isEqualTo(after.replace('~', '\n').replace("^", LocalFileRewriter.DELETED));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "// System.setIn(in);",
        "# sys.stdin = open('a')",
        "sys.stdin = open(0)",
        "open('/dev/stdin')",
        "fs.readFileSync(linux ? '/dev/stdin' : 'a')",
        "new FileInputStream(FileDescriptor.in)"
      })
  void leavesWhatReadsStdin(String text) {
    assertThat(LocalFileRewriter.replaceFileInput(text)).isEqualTo(text);
  }
}
