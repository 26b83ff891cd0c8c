package judge.syntax;

/** A word of a source, linked to its neighbours. One that the layout only implies has no width. */
public final class Token {
  public final int start;
  public final int end;
  public final int line;

  /** As Java would spell it. The tokens before and after the text have none. */
  public String word;

  public boolean isName;
  public boolean isLiteral;
  public Token previous = this;
  public Token next = this;

  /** The other bracket of a pair. Any other token is its own partner. */
  public Token partner = this;

  /** The innermost statement that it is part of. */
  public Node node;

  Token(String word, int start, int end, int line) {
    this.word = word;
    this.start = start;
    this.end = end;
    this.line = line;
  }

  /** Returns whether it is one of these words, which have spaces between them. */
  public boolean is(String words) {
    for (int at = words.indexOf(word);
        at >= 0 && !word.isEmpty();
        at = words.indexOf(word, at + 1)) {
      int after = at + word.length();
      if ((at == 0 || words.charAt(at - 1) == ' ')
          && (after == words.length() || words.charAt(after) == ' ')) return true;
    }
    return false;
  }

  public boolean endsValue() {
    return isName || isLiteral || is(") ]");
  }

  /** Returns whether this is a declared name: a and b in "int a[n], b = c;", but not n or c. */
  public boolean isDeclared() {
    boolean inAValue = false;
    Token token = node.first;
    for (; token.start < start; token = token.getFollowingToken()) {
      inAValue = token.is("=") || (inAValue && !token.is(","));
    }
    return isName && !next.isName && node.declares && token == this && !inAValue;
  }

  /** Returns whether this is the size n in "int a[n]", "new int[n]", "[0] * n" or "Array(n)". */
  public boolean isASize() {
    Token before = previous.previous;
    if (previous.is("*")) return before.is("]") && !before.partner.previous.endsValue();
    while (previous.is("[") && before.is("]")) before = before.partner.previous;
    return previous.is("[") ? before.isDeclared() || before.previous.is("new") : before.is("Array");
  }

  /** Returns the token after it, or after the bracket that it opens. */
  public Token getFollowingToken() {
    return is("( [ {") ? partner.next : next;
  }

  Token append(Token token) {
    token.previous = this;
    if (next != this) token.next = next;
    token.next.previous = token.next == token ? this : token;
    next = token;
    return token;
  }

  Token createImplicitToken(String implied) {
    return append(new Token(implied, end, end, line));
  }
}
