package judge.syntax;

import boj.format.Text;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Decides whether changed copies of a program may run. Each name in it must be the program's own or
 * known to be harmless, since a changed number can make a program write over another file.
 */
public final class Allowlist {
  private static final Pattern NAME = Pattern.compile("(?<![\\p{L}\\w$])[\\p{L}_$][\\p{L}\\w$]*+");

  /** A library's function or class is called, so a name that stands like this is a variable. */
  private static final Pattern VARIABLE =
      Pattern.compile(
          "(?m)(?<!(?:(?<!\\.)\\.|=|::|\\bnew)\\s{0,9})("
              + NAME
              + ")[ \\t]*(?=[=,;\\])}]|:(?!:)|->|\\[(?!\\])|(?:\\[\\])+ ?[=,;)\\[]|(?:in|of)\\b|$)");

  private static final Pattern DEFINED =
      Pattern.compile(
          "\\b(?:class|struct|enum|interface|record|def|function|define|import)\\s+(" + NAME + ")");

  /** As in "vector<int> row(6)". Scripts have no such form. */
  private static final Pattern CONSTRUCTED =
      Pattern.compile(
          "(?:(?<!define[ \\t]{1,9})\\b(?!return|else|new|throw|do\\b|case|assert)\\w++[ \\t]|\\w ?<[\\w ,:<>*]+>)[ \\t]*("
              + NAME
              + ")\\s*[({]");

  private static final Pattern METHOD = Pattern.compile("(" + NAME + ")\\([\\w ,]*\\) ?\\{");
  private static final Pattern BEFORE_A_MEMBER =
      Pattern.compile("(?<=(?:(?<!\\.)\\.|->)\\s{0,80})");
  private static final Pattern CONDITIONAL = Pattern.compile("(?m)^[ \\t]*#[ \\t]*(if|el|endif).*");
  private static final Properties LISTS =
      Text.readProperties(Allowlist.class, "allowlist.properties");

  private final Source source;
  private final String language;
  private final String code;
  private int firstUnreadString = Integer.MAX_VALUE;

  private Allowlist(Source source) {
    this.source = source;
    language = source.syntax.name().toLowerCase(Locale.ROOT);
    char[] text = source.bare.toCharArray();
    for (Matcher string = source.syntax.token.matcher(source.bare.replace('#', ' '));
        string.find(); ) {
      if (string.start("string") >= 0) blankString(string, text);
      // A quote that is left over starts a string of a form that the lexer does not know.
      if (string.group().matches("['\"`]")
          || (string.group().equals("R") && source.bare.startsWith("\"", string.end()))) {
        firstUnreadString = Math.min(firstUnreadString, string.start());
      }
    }
    for (Matcher ignored = find("ignored", new String(text)); ignored.find(); ) {
      Arrays.fill(text, ignored.start(), ignored.end(), ' ');
    }
    code = new String(text);
  }

  /**
   * Puts spaces for each branch of an #if that has an unknown name. Whether the branch is live need
   * not be known, since it is in no copy.
   */
  public static Source removeUnsafeBranches(Source source) {
    OptionalInt line = findFirstUnsafeLine(source);
    if (source.syntax != Syntax.C || line.isEmpty()) return source;
    Deque<Integer> starts = new ArrayDeque<>();
    for (Matcher directive = CONDITIONAL.matcher(source.bare); directive.find(); ) {
      Integer start = directive.group(1).equals("if") ? null : starts.poll();
      if (!directive.group(1).equals("endif")) starts.push(directive.end());
      if (start == null
          || Text.getLineNumber(source.text, start) >= line.getAsInt()
          || Text.getLineNumber(source.text, directive.end()) <= line.getAsInt()) continue;
      String blank = source.text.substring(start, directive.start()).replaceAll("[^\n]", " ");
      String text =
          new StringBuilder(source.text).replace(start, directive.start(), blank).toString();
      return text.equals(source.text)
          ? source
          : removeUnsafeBranches(new Source(source.syntax, text));
    }
    return source;
  }

  /** Returns the line of the first name that is not known to be harmless. */
  public static OptionalInt findFirstUnsafeLine(Source source) {
    return new Allowlist(source).findFirstUnsafeLine();
  }

  private OptionalInt findFirstUnsafeLine() {
    Set<String> known = listDeclaredNames();
    known.addAll(source.syntax.keywords);
    known.addAll(source.syntax.commonWords.keySet());
    Collections.addAll(known, LISTS.getProperty(language + ".names").split(" +"));
    Map<String, Pattern> conditions = findConditionals();
    for (Matcher name = NAME.matcher(code); name.find(); ) {
      Pattern condition = conditions.get(name.group());
      boolean harmless =
          condition != null
              ? matchesAt(condition, source.bare, name.end())
              : known.contains(name.group())
                  || name.group().matches(".|\\w*(Exception|Error)")
                  || isMember(name);
      if (!harmless && name.start() < firstUnreadString) {
        return OptionalInt.of(Text.getLineNumber(source.text, name.end()));
      }
    }
    return firstUnreadString == Integer.MAX_VALUE
        ? OptionalInt.empty()
        : OptionalInt.of(Text.getLineNumber(source.text, firstUnreadString + 1));
  }

  /** In Java an arrow starts a lambda's body. */
  private boolean isMember(Matcher name) {
    String before = code.substring(0, name.start()).trim();
    if (before.endsWith("::")) return language.equals("java");
    boolean afterAnArrow = before.endsWith(">");
    return matchesAt(BEFORE_A_MEMBER, code, name.start())
        && (!afterAnArrow || language.equals("c"));
  }

  private static boolean matchesAt(Pattern pattern, String text, int position) {
    return pattern
        .matcher(text)
        .region(position, text.length())
        .useTransparentBounds(true)
        .lookingAt();
  }

  private Set<String> listDeclaredNames() {
    Set<String> names = new HashSet<>(source.functions.keySet());
    for (Pattern pattern :
        Arrays.asList(VARIABLE, DEFINED, source.isScript() ? METHOD : CONSTRUCTED)) {
      for (Matcher name = pattern.matcher(code); name.find(); ) names.add(name.group(1));
    }
    return names;
  }

  /** Returns the names that are harmless only before certain text, with a pattern for that text. */
  private Map<String, Pattern> findConditionals() {
    StringBuilder streams = new StringBuilder("(?!)");
    for (Matcher stream = find("stream", source.bare); stream.find(); ) {
      streams.append('|').append(Pattern.quote(stream.group(1)));
    }
    Map<String, Pattern> conditions = new HashMap<>();
    for (String key : LISTS.stringPropertyNames()) {
      if (!key.startsWith(language + ".if.")) continue;
      String pattern =
          LISTS
              .getProperty(key)
              .replace("STREAM", "(" + streams + ")")
              .replace("MODULE", LISTS.getProperty(language + ".module", ""));
      Pattern text = Pattern.compile(pattern, Pattern.MULTILINE);
      for (String name : key.replaceFirst(".*\\.", "").split(",")) conditions.put(name, text);
    }
    for (Matcher alias = find("fs-alias", source.bare); alias.find(); ) {
      conditions.put(alias.group(1), conditions.get("fs"));
    }
    return conditions;
  }

  /** The code inside an f-string or a template stays. */
  private void blankString(Matcher string, char[] text) {
    boolean hasCode = string.group().matches("(?is)(`|r?[ft]).*");
    int depth = 0;
    boolean hidesABrace = false;
    char quote = 0;
    for (int at = string.start(); at < string.end(); at++) {
      if (depth > 0 && "'\"`".indexOf(text[at]) >= 0) {
        quote = quote == 0 ? text[at] : quote == text[at] ? 0 : quote;
      }
      hidesABrace |= quote != 0 ? "{}".indexOf(text[at]) >= 0 : depth > 0 && text[at] == '\n';
      hidesABrace |=
          depth > 0
              && (text[at] == '\\'
                  || (language.equals("javascript") && text[at] == '/' && text[at + 1] != ' '));
      if (hasCode && text[at] == '{') depth++;
      boolean isCode = depth > 0;
      if (isCode && text[at] == '}') depth--;
      if (!isCode) text[at] = '"';
    }
    // With quotes or a comment inside the braces, the string's true end is not known.
    if (depth > 0 || hidesABrace) firstUnreadString = Math.min(firstUnreadString, string.start());
  }

  private Matcher find(String key, String text) {
    return Pattern.compile(LISTS.getProperty(language + "." + key, "(?!)"), Pattern.MULTILINE)
        .matcher(text);
  }
}
