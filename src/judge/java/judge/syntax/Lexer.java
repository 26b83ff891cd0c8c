package judge.syntax;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a text into tokens, in the same form for every language: with braces and semicolons. */
final class Lexer {
  /** Brackets with more literals than this, and nothing else, hold data that no edit touches. */
  private static final int LONGEST_TABLE = 60;

  /** The name in "#define REP(i, n) for (...)" starts a loop as "for" does. */
  private static final Pattern LOOP_MACRO =
      Pattern.compile("#define[ \\t]+(\\w+)\\([^)]*\\)[ \\t]*for\\b");

  private Lexer() {}

  /** Returns the token before the text, and blanks the comments. */
  static Token read(Syntax syntax, String text, char[] bare) {
    Token head = new Token("", 0, 0, 0);
    Token last = head;
    int line = 1;
    int counted = 0;
    Map<String, String> words = new HashMap<>(syntax.commonWords);
    for (Matcher macro = LOOP_MACRO.matcher(text); macro.find(); ) {
      words.put(macro.group(1), "for");
    }
    for (Matcher found = syntax.token.matcher(text); found.find(); ) {
      boolean comment = found.start("comment") >= 0;
      if (comment) Arrays.fill(bare, found.start(), found.end(), ' ');
      if (comment || found.start("skip") >= 0) continue;
      for (; counted < found.start(); counted++) line += text.charAt(counted) == '\n' ? 1 : 0;
      boolean number = found.start("number") >= 0;
      int start = found.start();
      if (number && last.is("-") && last.end == start && !last.previous.endsValue()) {
        last = last.previous;
        last.next = last;
        start--;
      }
      String word = text.substring(start, found.end()).replace('"', '\'');
      last = last.append(new Token(words.getOrDefault(word, word), start, found.end(), line));
      last.isLiteral = number || found.start("string") >= 0 || last.is("true false null");
      boolean isKeyword = syntax.keywords.contains(word) || words.containsKey(word);
      last.isName = found.start("name") >= 0 && !last.isLiteral && !isKeyword;
    }
    last.append(new Token("", text.length(), text.length(), Integer.MAX_VALUE));
    pairBrackets(head);
    if (syntax == Syntax.PYTHON) {
      insertImplicitBraces(head, text);
      pairBrackets(head);
    }
    return head;
  }

  private static void pairBrackets(Token head) {
    Deque<Token> open = new ArrayDeque<>();
    Deque<Integer> literalsBefore = new ArrayDeque<>();
    int literals = 0;
    int lastName = -1;
    for (Token token = head.next; token.next != token; token = token.next) {
      if (token.isName) lastName = token.start;
      if (token.isLiteral) literals++;
      if (token.is("( [ {")) {
        open.push(token);
        literalsBefore.push(literals);
      } else if (token.is(") ] }") && !open.isEmpty()) {
        token.partner = open.pop();
        token.partner.partner = token;
        if (literals - literalsBefore.pop() > LONGEST_TABLE && lastName < token.partner.start) {
          token.previous = token.partner;
          token.partner.next = token;
        }
      }
    }
  }

  /** "if a:" and the lines indented under it become "if (a) { ...; }". */
  private static void insertImplicitBraces(Token head, String text) {
    Deque<Integer> open = new ArrayDeque<>();
    for (Token first = head.next; ; ) {
      int column =
          first.next == first ? 0 : first.start - text.lastIndexOf('\n', first.start - 1) - 1;
      for (; !open.isEmpty() && column <= open.peek(); open.pop()) {
        first.previous.createImplicitToken("}");
      }
      if (first.next == first) return;
      Token colon = null;
      Token following = first;
      do {
        if (following.is(":") && colon == null) colon = following;
        following = following.getFollowingToken();
      } while (!text.substring(following.previous.end, following.start)
              .matches("(?s).*(?<!\\\\)\n.*")
          && following.next != following);
      boolean opens =
          colon != null && first.is("if elif else while for def class try except finally with");
      if (!opens || following.previous != colon) following.previous.createImplicitToken(";");
      if (opens) {
        if (first.is("elif")) {
          first.previous.append(new Token("else", first.start, first.start, first.line));
          first.word = "if";
        }
        if (first.is("if while for with except")) {
          first.append(new Token("(", first.next.start, first.next.start, first.line));
          colon.previous.createImplicitToken(")");
        }
        colon.word = "{";
        open.push(column);
      }
      first = following;
    }
  }
}
