package boj.language;

import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ToolchainVersionCheckTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      value = {
        "Python 3. @ 8 @ 9 @ a.py:1: d: dict[int, int] = {} TypeError: 'type' object is not subscriptable",
        "Python 3. @ 9 @ 10 @ a.py:1: match n: SyntaxError: invalid syntax",
        "Python 3. @ 11 @ 12 @ a.py:1: print(f'{d['k']}') SyntaxError: f-string: unmatched '['",
        "Node @ 12 @ 14 @ a.js:1: a ?? 2 SyntaxError: Unexpected token '?'"
      })
  void reportsOnlyOutdatedTool(String tool, int old, int isSupported, String error) {
    assertThatIOException()
        .isThrownBy(() -> ToolchainVersionCheck.requireSupportedVersion(tool, old, error))
        .withMessageContaining(old + " is older than BOJ's")
        .withMessageContaining(isSupported + " or later");
    assertThatNoException()
        .isThrownBy(() -> ToolchainVersionCheck.requireSupportedVersion(tool, isSupported, error));
    assertThatNoException()
        .isThrownBy(() ->
            ToolchainVersionCheck.requireSupportedVersion(
                tool, old, "a:1: int variable = x; SyntaxError"));
  }
}
