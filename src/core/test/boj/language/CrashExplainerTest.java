package boj.language;

import static org.assertj.core.api.Assertions.assertThat;

import boj.format.ResourceLimits;
import boj.format.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A cause is named only where the error and the line prove it. */
class CrashExplainerTest {
  @TempDir Path directory;

  private TextFile createFile(String text) throws IOException {
    return new TextFile(Files.writeString(directory.resolve("Main.java"), text).toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      value = {
        "Index 100 out of bounds for length 100 @ rolls[next] = 1; @ cause.one-past",
        "index 100 out of bounds for type 'int [100]' @ rolls[next] = 1; @ cause.one-past",
        "Index 101 out of bounds for length 100 @ rolls[next] = 1; @",
        "TypeError: 'str' object does not support item assignment @ board[r][c] = x @ cause.string-write",
        "IndexError: list index out of range @ if not seen[nx] and nx <= 100: @ cause.bound-too-late",
        "IndexError: list index out of range @ if nx <= 101 and not seen[nx] and nx > 1: @",
        "KeyError: 3 @ if not seen[nx] and nx <= 100: @",
        "java.lang.NullPointerException @ new Scanner(System.in); new InputStreamReader(System.in); in.readLine(); @ cause.two-readers",
        "java.lang.NullPointerException @ /* new Scanner(System.in) */ new InputStreamReader(System.in); in.readLine(); @"
      })
  void explainsCrash(String error, String line, String key) throws IOException {
    assertThat(CrashExplainer.explainCrash(error, line, createFile(line)).map(cause -> cause.key))
        .isEqualTo(Optional.ofNullable(key));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      value = {
        "if (cell != \".\") pop(); @ true",
        "// cell == \".\" @ false",
        "print(\"==\" + \"!=\"); @ false",
        "if (cell == '.') pop(); @ false"
      })
  void detectsStringIdentityComparison(String line, boolean named) throws IOException {
    assertThat(
            CrashExplainer.findStringIdentityComparison(
                    new JavaExecutable(createFile(line), new ResourceLimits(1, 1, 1)))
                .isPresent())
        .isEqualTo(named);
  }
}
