package judge.syntax;

import boj.language.Language;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the lexer and the parser must know of each language that is searched. C includes C++. */
public enum Syntax {
  JAVA(
      "//.*|/\\*(?s:.*?)\\*/",
      "\"\"\"(?s:.*?)\"\"\"",
      // An annotation, and the type arguments of List<int[]>.
      "@\\w+|(?<=\\b[A-Z][a-z]\\w{0,30} ?)<[\\w ,.<>\\[\\]?]*>",
      "(?!(return|new|throw|break|continue|assert) )[\\p{L}\\w]+ (\\. \\w+ |\\[ \\] )*\\p{L}",
      "boolean case catch char do double enum extends final finally implements import instanceof int"
          + " interface long new package private protected public static super switch this throw throws var void",
      ""),
  PYTHON(
      "#.*",
      "(?:\\b[rbftRBFT]{1,2})?(?:\"\"\"(?s:.*?)\"\"\"|'{3}(?s:.*?)'{3}|" + Syntax.QUOTED + ")",
      "\\\\\\n",
      "(?!)",
      "as def del elif except finally from global import in is lambda nonlocal pass with yield",
      "and && or || not ! True true False false None null"),
  C(
      "//.*|/\\*(?s:.*?)\\*/",
      "(?!)",
      // A line of the preprocessor's, unless it names a number, and the arguments of vector<int>.
      "#(?!define[ \\t]+\\w+[ \\t]+\\d+[ \\t]*(?://|\\n))(?:\\\\\\n|.)*|(?<=(?:vector|que|queue|pair"
          + "|map|set|stack|tuple|array|list|greater|get|_cast|template) ?)<[\\w ,:<>*]*>",
      "(?!(return|new|delete|goto|throw) )\\w+ (:: \\w+ |[*&] )*\\p{L}|(const )?auto\\b",
      "auto bool case char const constexpr do double enum int long namespace new short sizeof static"
          + " struct switch this typedef unsigned using void cin cout endl std",
      "and && or || not !"),
  JAVASCRIPT(
      "//.*|/\\*(?s:.*?)\\*/|\\A#!.*",
      // A template, and a regular expression as in split(/\s+/).
      "`(?:\\\\.|[^`\\\\])*+`|(?<=[(,=] ?)/(?![/*])(?:\\\\.|[^/\\\\\\n])++/\\w*",
      "(?!)",
      "let\\b",
      "async await case catch do finally function in let new of super switch this throw typeof",
      "=== == !== != const let var let undefined null");

  /** What every language has: a number, a name, and an operator of up to three characters. */
  static final String WORDS =
      "(?<number>\\d[\\w.]*)|(?<name>[\\p{L}_$][\\p{L}\\w$]*)|[=!]==|[-+*/%|&<>=!]=|&&|\\|\\||\\+\\+|--|<<|>>|[-=]>|::|//|\\*\\*|\\S";

  private static final String QUOTED = "\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])*+'";

  final Pattern token;
  final Pattern declaration;
  final Set<String> keywords = new HashSet<>();

  /** Operators are written in the words of Java, such as "&&" for Python's "and". */
  final Map<String, String> commonWords = new HashMap<>();

  /** The last is in pairs: a word of the language's, and Java's word for it. */
  Syntax(
      String comment,
      String string,
      String skip,
      String declaration,
      String keywords,
      String pairs) {
    token =
        Pattern.compile(
            String.format(
                "(?<comment>%s)|(?<skip>%s)|(?<string>%s|%s)|#define|%s",
                comment, skip, string, QUOTED, WORDS));
    this.declaration = Pattern.compile(declaration);
    String shared = "break class continue else for if return try while ";
    Collections.addAll(this.keywords, (shared + keywords).split(" "));
    String[] words = pairs.split(" ");
    for (int i = 1; i < words.length; i += 2) commonWords.put(words[i - 1], words[i]);
  }

  public static Optional<Syntax> of(Language language) {
    if (language == Language.CPP) return Optional.of(C);
    return Stream.of(values()).filter(syntax -> syntax.name().equals(language.name())).findAny();
  }

  /** Puts an operator's Java into this language's words. */
  public String translateKeyword(String code) {
    if (this == JAVASCRIPT) return code.replaceAll("[=!]=", "$0=");
    if (this != PYTHON) return code;
    return code.replace("{}", "pass")
        .replaceFirst("^if \\((.*)\\) (?=continue)", "if $1: ")
        .replace(";", "")
        .replace("&&", "and")
        .replace("||", "or")
        .replaceAll("!(?!=)", "not ")
        .replace("true", "True")
        .replace("false", "False");
  }
}
