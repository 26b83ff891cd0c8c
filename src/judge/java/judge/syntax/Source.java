package judge.syntax;

import boj.i18n.InvalidInputException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A program's text, with LF line breaks, as tokens and statements. */
public final class Source {
  private static final Pattern PRINT =
      Pattern.compile(
          "System\\.out\\.print|(std::)?cout ?<<|(p?printf?|puts|putchar|console\\.(log|table)|\\w+\\.stdout\\.write) ?\\(");

  /** About 2,000 lines. Memory grows with this, and no longer file would be searched in time. */
  private static final int MAX_TOKENS = 20_000;

  public final Syntax syntax;
  public final String text;

  /** With spaces for its comments. */
  public final String bare;

  public final List<Token> tokens = new ArrayList<>();
  public final List<Node> nodes;
  public final Map<String, List<Token>> uses = new LinkedHashMap<>();

  /** The program's own functions: the body for each name. */
  public final Map<String, Node> functions = new LinkedHashMap<>();

  /** Throws InvalidInput for a text that is too long or too deep. */
  public Source(Syntax syntax, String text) {
    this.syntax = syntax;
    text = text.replaceAll("\r\n?", "\n");
    this.text = text;
    char[] blanked = text.toCharArray();
    Token head = Lexer.read(syntax, text, blanked);
    bare = new String(blanked);
    Parser parser = new Parser(syntax);
    parser.parse(head);
    nodes = parser.nodes;
    for (Token token = head.next; token.next != token; token = token.next) {
      tokens.add(token);
      if (!token.isName) continue;
      uses.computeIfAbsent(token.word, name -> new ArrayList<>()).add(token);
      if (isFunctionName(token)) functions.putIfAbsent(token.word, token.node.children.get(0));
    }
    if (tokens.size() > MAX_TOKENS) throw new InvalidInputException("fix.too-long", MAX_TOKENS);
  }

  /** Returns whether {@code token} is f in "void f(int x) {" or in "const f = (x) => {". */
  static boolean isFunctionName(Token token) {
    Node node = token.node;
    if (node.keyword.equals("def")) return token.next.is("(") && !token.previous.is(", : ( .");
    Token value = token.next.next;
    return token.next.is("=")
        && !node.children.isEmpty()
        && (value.is("function") || value.getFollowingToken().is("=>"));
  }

  /** What is run of a changed copy, in case something was wrongly taken for a comment. */
  public String stripComments() {
    StringBuilder code = new StringBuilder(bare);
    for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
      code.setCharAt(at, '\n');
    }
    return code.toString();
  }

  /**
   * Returns the tokens of {@code node} without comments and white space, so that it can be found
   * again in a mutant.
   */
  public String joinTokens(Node node) {
    return bare.substring(node.first.start, node.last.end).replaceAll("\\s", "");
  }

  public String of(Token first, Token last) {
    return text.substring(first.start, last.end);
  }

  /** Returns whether it is a statement that runs, and no class, function or field. */
  public boolean isExecutable(Node node) {
    boolean isCode = !node.isBlock && !node.keyword.equals("def") && !node.keyword.equals("class");
    return isCode
        && !node.first.is("import from global nonlocal using")
        && (isScript() || node.getScope().parent != null);
  }

  public boolean isPrintStatement(Node statement) {
    return PRINT.matcher(of(statement.first, statement.last)).lookingAt();
  }

  /** Then its top level runs too, and a variable may be used anywhere in its function. */
  public boolean isScript() {
    return syntax == Syntax.PYTHON || syntax == Syntax.JAVASCRIPT;
  }

  /** Returns the number that a literal or a named constant stands for, or null. */
  public Integer evaluateConstant(Token token) {
    Token literal = token.isName ? findConstant(token) : token;
    return literal != null && literal.word.matches("-?\\d{1,9}")
        ? Integer.valueOf(literal.word)
        : null;
  }

  /**
   * Returns the number for which a name stands, if it is given one and never changed. Otherwise
   * null.
   */
  private Token findConstant(Token name) {
    Token number = null;
    for (Token use : name.isName ? uses.get(name.word) : List.<Token>of()) {
      Token value = use.previous.is("#define") ? use.next : use.next.next;
      if (!use.previous.is("#define")
          && !use.next.is("= += -= ++ --")
          && !use.previous.is("++ -- >> &")) continue;
      if (number != null
          || !value.word.matches("\\d+")
          || !value.next.is("; ,") && !use.previous.is("#define")) return null;
      number = value;
    }
    return number;
  }

  /**
   * Returns whether a name seems to exist at a token. One that is no variable here is taken on
   * trust.
   */
  public boolean isKnownName(String name, Token site) {
    if (!uses.containsKey(name)
        || functions.containsKey(name)
        || uses.get(name).get(0).previous.is(".")) return true;
    for (Token use : uses.get(name)) {
      boolean inAHead =
          use.node.keyword.equals("def") || (use.node.keyword.equals("for") && !isScript());
      Node reach = inAHead ? use.node : isScript() ? use.node.getScope() : use.node.parent;
      boolean isEarlier =
          use.start < site.start
              || use.node == site.node
              || use.node.getScope() != site.node.getScope();
      if (reach.containsToken(site) && isEarlier) return true;
    }
    return false;
  }

  public String getIndentation(Token token) {
    int start = text.lastIndexOf('\n', token.start - 1) + 1;
    return text.substring(start, token.start).replaceFirst("(?s)[^ \t].*", "");
  }

  /** Returns the names that a function takes, given its body. */
  public List<String> listParameters(Node body) {
    List<String> names = new ArrayList<>();
    for (Token token = body.parent.first; token != body.first; token = token.next) {
      if (token.isName && token.next.is(", ) :") && !token.previous.is("throws :")) {
        names.add(token.word);
      }
    }
    return names;
  }
}
