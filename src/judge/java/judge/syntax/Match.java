package judge.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A run of tokens that fits a pattern. A pattern is ordinary code in which, as in Semgrep, "$name"
 * stands for an expression, the same one wherever it recurs, and "..." for anything in a statement.
 */
public final class Match {
  private static final Pattern WORD = Pattern.compile("\\.\\.\\.|'[^']*'|-\\d+|" + Syntax.WORDS);

  public final Token first;
  public Token last;
  private final Source source;
  private final Map<String, Match> parts = new HashMap<>();

  private Match(Source source, Token first, Token last) {
    this.source = source;
    this.first = first;
    this.last = last;
  }

  public static List<Match> find(Source source, String pattern) {
    List<String> words = new ArrayList<>();
    for (Matcher word = WORD.matcher(pattern); word.find(); ) words.add(word.group());
    List<Match> matches = new ArrayList<>();
    for (Token token : source.tokens) {
      Match match = new Match(source, token, token);
      if (match.matchesFrom(words, token)) matches.add(match);
    }
    return matches;
  }

  private boolean matchesFrom(List<String> words, Token at) {
    if (words.isEmpty()) {
      last = at.previous;
      return true;
    }
    String word = words.get(0);
    List<String> rest = words.subList(1, words.size());
    if (word.equals("...")) {
      return matchesFrom(rest, at)
          || (!at.is(") ] } ;") && at.next != at && matchesFrom(words, at.getFollowingToken()));
    }
    if (!word.startsWith("$")) return at.word.equals(word) && matchesFrom(rest, at.next);
    for (Token end : findExpressionEnds(at)) {
      Match part = new Match(source, at, end);
      Match earlier = parts.putIfAbsent(word, part);
      if ((earlier == null || earlier.getText().equals(part.getText()))
          && matchesFrom(rest, end.next)) {
        return true;
      }
      if (earlier == null) parts.remove(word);
    }
    return false;
  }

  /**
   * Returns the tokens at which an expression may end, the furthest first. At the start of a
   * pattern it is one operand.
   */
  private Deque<Token> findExpressionEnds(Token start) {
    Deque<Token> ends = new ArrayDeque<>();
    if (start == first && (start.previous.is(". ->") || !(start.isName || start.isLiteral))) {
      return ends;
    }
    for (Token token = start; ; token = token.getFollowingToken()) {
      boolean isAValue = token.isName || token.isLiteral || token.is("new this");
      boolean goesOn =
          isAValue
              ? token == start || !token.previous.endsValue()
              : token.is(". -> ( [")
                  || token.previous.is("new")
                  || (start != first && token.is("+ - * / %"));
      if (!goesOn) return ends;
      ends.push(token.getFollowingToken().previous);
    }
  }

  /** Returns what stood for "$name". */
  public Match get(String name) {
    return parts.get(name);
  }

  public String getText() {
    return source.of(first, last);
  }

  public boolean isName() {
    return first == last && first.isName;
  }

  /** Code in the source's language, with the user's own text for each "$name". */
  public String expandTemplate(String code) {
    StringBuffer filled = new StringBuffer();
    Matcher name = Pattern.compile("\\$\\w+").matcher(source.syntax.translateKeyword(code));
    while (name.find()) {
      name.appendReplacement(filled, Matcher.quoteReplacement(get(name.group()).getText()));
    }
    return name.appendTail(filled).toString();
  }
}
