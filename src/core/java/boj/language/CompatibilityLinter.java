package boj.language;

import boj.format.Text;
import boj.format.TextFile;
import boj.i18n.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the user's own tools may have, and BOJ's do not. */
final class CompatibilityLinter {
  private static final Pattern COMMENT_OR_STRING =
      Pattern.compile(
          "//.*|/\\*(?s:.*?)\\*/|\"(?<!include[ \\t]{0,9}\")(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])*+'");

  /** Code under a condition may be meant for the user's machine alone. */
  private static final Pattern CONDITIONAL = Pattern.compile("(?s)#\\s*if.*?#\\s*endif");

  private static final Pattern WINDOWS_HEADER =
      Pattern.compile(
          "(?i)#\\s*include\\s*[<\"]((?:windows|conio|io|direct|process|tchar|crtdbg|intrin)\\.h)");
  private static final Pattern MICROSOFT_FUNCTION =
      Pattern.compile(
          "\\b((?:[sf]?scanf|[sf]?printf|gets|f(?:re)?open|strn?(?:cpy|cat)|strtok|mem(?:cpy|move)|qsort)_s)\\s*\\(");
  private static final Pattern AFTER_NODE_16 =
      Pattern.compile(
          "(\\bstructuredClone|\\b(?:Object|Map)\\.groupBy|(?<=\\.)(?:toReversed|toSorted|toSpliced|with"
              + "|findLast|findLastIndex|fromAsync|union|intersection|difference|isSubsetOf|isSupersetOf"
              + "|symmetricDifference|isDisjointFrom|getOrInsert|getOrInsertComputed|isWellFormed|toWellFormed"
              + "|sumPrecise|f16round|withResolvers|toArray|fromHex|fromBase64|toBase64)"
              + "|\\b(?:Iterator\\.(?:from|concat)|RegExp\\.escape|Promise\\.try|Error\\.isError)"
              + "|(?<=\\.(?:keys|values|entries)\\(\\)\\s{0,40}\\.)(?:map|filter|reduce|some|every|find|forEach|flatMap|take|drop))\\s*\\(");

  private static final Pattern MODULE_AFTER_NODE_16 =
      Pattern.compile("(?m)^[^/\\n]*(?:require\\(|from )['\"](?:node:)?(readline/promises)");

  /**
   * As in "int best[101] = {1e9}". clang is told to take it, since it rejects more than g++ does.
   */
  private static final Pattern NARROWING =
      Pattern.compile(
          "\\b(?:int|long)[\\s>]+\\w+\\s*(?:\\[[^\\]]*\\]\\s*)*=?\\s*\\{(?:[\\s{,-]|\\d+,){0,99}"
              + "(\\d+(?:\\.\\d*|e\\d+))\\s*[,}]");

  private CompatibilityLinter() {}

  static List<Message> lintC(TextFile source, boolean isCpp) {
    String code = Text.blankMatches(CONDITIONAL, Text.blankMatches(COMMENT_OR_STRING, source.text));
    List<Message> changes = new ArrayList<>();
    findUses(WINDOWS_HEADER, code, source)
        .forEach((header, line) -> changes.add(new Message("change.header", header, line)));
    if (isCpp) {
      findUses(NARROWING, code, source)
          .forEach((number, line) -> changes.add(new Message("change.narrowing", number, line)));
    }
    findUses(MICROSOFT_FUNCTION, code, source)
        .forEach((name, line) ->
            changes.add(new Message("change.microsoft", name, name.replaceFirst("_s$", ""), line)));
    return changes;
  }

  static List<Message> lintJavaScript(TextFile source) {
    List<Message> changes = new ArrayList<>();
    Map<String, String> uses =
        findUses(AFTER_NODE_16, Text.blankMatches(COMMENT_OR_STRING, source.text), source);
    uses.putAll(findUses(MODULE_AFTER_NODE_16, source.text, source));
    uses.forEach((name, line) -> changes.add(new Message("change.node-after-16", name, line)));
    return changes;
  }

  /**
   * Returns the first line of each name in the pattern's group, unless the file defines that name.
   */
  private static Map<String, String> findUses(Pattern pattern, String code, TextFile source) {
    Map<String, String> lines = new LinkedHashMap<>();
    for (Matcher use = pattern.matcher(code); use.find(); ) {
      String name = Pattern.quote(use.group(1));
      String definition =
          "define\\s+" + name + "|\\b" + name + "\\s*([=:]|\\([\\w\\s,]*\\)\\s*\\{)";
      if (Pattern.compile(definition).matcher(code).find()) continue;
      lines.putIfAbsent(use.group(1), source.quoteLine(Text.getLineNumber(code, use.end(1))));
    }
    return lines;
  }
}
