package boj.language;

import boj.format.Text;
import boj.i18n.JudgeException;
import java.util.regex.Pattern;

/** Errors that BOJ would not give, because its tool is newer than the one that is installed. */
final class ToolchainVersionCheck {
  /**
   * A tool, the version that brought a feature, and the line and the error of one that lacks it.
   */
  private static final String[][] FEATURES = {

    // n := 1; dict[int, int], functools.cache; int | None, match n:
    {"Python 3.", "8", ":=.*SyntaxError"},
    {
      "Python 3.",
      "9",
      "TypeError: '(type|ABCMeta)' object is not subscr|'(cache|lcm|removeprefix|removesuffix|graphlib)'"
    },
    {
      "Python 3.",
      "10",
      "for \\|: '(type|types\\.GenericAlias)'|: match .*: SyntaxError|'(pairwise|bit_count)'"
    },
    // f"{row["a"]}", and a backslash between the braces
    {
      "Python 3.",
      "12",
      "f([\"'])[^\"']*\\{[^{}]*\\1[^{}]*\\1[^{}]*\\}.*SyntaxError|cannot include a backslash"
    },
    // a?.b, a ?? b; a ||= b, s.replaceAll, a.at(-1)
    {"Node", "14", "\\?[.?].*SyntaxError"},
    {
      "Node",
      "16",
      "(\\?\\?|\\|\\||&&)=.*SyntaxError|\\.(replaceAll|at) is not a function|module 'node:"
    }
  };

  private ToolchainVersionCheck() {}

  static void requireSupportedVersion(String tool, int version, String error)
      throws JudgeException {
    for (String[] feature : FEATURES) {
      if (!feature[0].equals(tool) || version >= Integer.parseInt(feature[1])) continue;
      if (!Pattern.compile(feature[2]).matcher(error).find()) continue;
      String name = tool.endsWith(".") ? tool : tool + " ";
      throw new JudgeException(
          "error.old-tool", name + version, name + feature[1], Text.abbreviateMiddle(error, 80));
    }
  }
}
