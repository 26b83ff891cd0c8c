package judge.syntax;

import java.util.ArrayList;
import java.util.List;

/** Finds the statements of a source. It need not check the syntax, since each edit is compiled. */
final class Parser {
  /** This many first words tell whether a statement declares, as in "static final int[][] a". */
  private static final int OPENING_WORDS = 10;

  /** In the order of the text. The first is the whole file. */
  final List<Node> nodes = new ArrayList<>();

  private final Syntax syntax;
  private Token at;

  Parser(Syntax syntax) {
    this.syntax = syntax;
  }

  void parse(Token head) {
    at = head;
    Node root = openBlock(null);
    consumeToken(root);
    while (at.next != at) parseStatement(root);
    root.last = consumeToken(root);
  }

  private Node openBlock(Node parent) {
    nodes.add(new Node(parent, at));
    return nodes.get(nodes.size() - 1);
  }

  private Token consumeToken(Node node) {
    node.last = at;
    at.node = node;
    at = at.next;
    return node.last;
  }

  private void consumeUntil(Token last, Node node) {
    while (at.next != at && consumeToken(node) != last) continue;
  }

  private void parseStatement(Node block) {
    Node node = openBlock(block);
    if (at.isName && at.next.is(":") && at.next.next.is("for while do")) {
      consumeUntil(at.next, node);
    }
    if (at.is("#define")) {
      node.declares = true;
      consumeUntil(at.next.next, node);
    } else if (at.is("if for while do try switch with {")) {
      node.keyword = at.word;
      parseClauses(node);
    } else {
      StringBuilder opening = new StringBuilder();
      Token token = at;
      for (int i = 0; i < OPENING_WORDS; i++, token = token.next) {
        opening.append(token.word).append(' ');
      }
      node.declares = syntax.declaration.matcher(opening).lookingAt();
      parseSimpleStatement(node);
    }
  }

  private void parseClauses(Node node) {
    String rest =
        at.is("if")
            ? "else"
            : at.is("try") ? "catch except else finally" : at.is("do") ? "" : "else";
    boolean isLast;
    do {
      isLast = at.is("else") && node.keyword.equals("if");
      if (!at.is("{") && !consumeToken(node).is("else do") && at.is("(")) {
        consumeUntil(at.partner, node);
      }
      if (node.keyword.equals("switch")) {
        consumeUntil(at.partner, node);
      } else {
        parseBody(node);
      }
      // Only Python's loops have an else, which is then followed by a colon.
    } while (!isLast
        && at.is(rest)
        && (node.keyword.equals("if")
            || !at.is("else")
            || at.previous.start == at.previous.end
                && at.next.is("{")
                && at.next.partner.start == at.next.partner.end));
    if (node.keyword.equals("do")) {
      consumeUntil(at.next.partner.next.is(";") ? at.next.partner.next : at.next.partner, node);
    }
  }

  private void parseBody(Node node) {
    Node block = openBlock(node);
    if (at.is("{")) {
      consumeToken(node);
      block.allowsInsertion =
          at.line > block.first.line || block.first.partner.start < block.first.partner.end;
      while (!at.is("}") && at.next != at) parseStatement(block);
      block.last = consumeToken(node);
    } else {
      block.allowsInsertion = false;
      parseStatement(block);
      block.last = at.previous;
      node.last = block.last;
    }
  }

  /**
   * Reads a simple statement. It turns out to be a function or a class if a brace follows its head.
   */
  private void parseSimpleStatement(Node node) {
    String heads = "";
    boolean isValue = false;
    for (int depth = 0; at.next != at; ) {
      if (depth == 0 && at.is("{") && !isValue && (!heads.isEmpty() || at.previous.is("static"))) {
        node.keyword = heads.equals("class") ? heads : "def";
        node.declares = true;
        parseBody(node);
        return;
      }
      if (at.is("{") && opensLambda(at.previous)) {
        parseBody(node);
      } else {
        if (depth == 0 && at.is("= return new =>")) isValue = true;
        if (heads.isEmpty() && at.is("(")) heads = "def";
        if (heads.isEmpty()
                && at.is("class struct interface enum record namespace")
                && at.next.isName
            || at.is("struct") && at.next.is("{")) heads = "class";
        if (at.is("(") && node.first.is("struct")) heads = "def";
        depth += at.is("( [ {") ? 1 : at.is(") ] }") ? -1 : 0;
        if (consumeToken(node).is(";") && depth <= 0) return;
      }
      if (depth <= 0 && (at.is("}") || endsAtLineBreak())) {
        at = at.previous.createImplicitToken(";");
        consumeToken(node);
        return;
      }
    }
  }

  /**
   * Returns whether a brace after {@code before} opens a lambda: true for "x =>" or "[&](int x)",
   * false for "new Thread()".
   */
  private static boolean opensLambda(Token before) {
    Token callee = before.partner.previous;
    if (before.is("=> ->")) return true;
    return before.is(")") && (callee.is("function ]") || callee.previous.is("function"));
  }

  private boolean endsAtLineBreak() {
    return syntax == Syntax.JAVASCRIPT
        && at.line > at.previous.line
        && (at.previous.endsValue() || at.previous.is("} ++ -- break continue return"))
        && at.word.matches("[\\p{L}_$].*|\\+\\+|--|");
  }
}
