package judge.syntax;

import boj.i18n.InvalidInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A statement, or a block of them. The children of a statement are its blocks, and vice versa. */
public final class Node {
  /** Each level of nesting is a statement and a block, so this allows 100 levels. */
  private static final int DEEPEST = 200;

  public final Node parent;
  public final boolean isBlock;
  public final int depth;
  public final List<Node> children = new ArrayList<>();

  /** The first and the last token. For a block with braces, these are the braces. */
  public final Token first;

  public Token last;

  /** Of a statement: "if", "for", "def" for a function, "class", or "" for a simple one. */
  public String keyword = "";

  /** Whether a block has braces or lines of its own, so that it can take another statement. */
  public boolean allowsInsertion = true;

  public boolean declares;

  Node(Node parent, Token first) {
    this.parent = parent;
    this.first = first;
    isBlock = parent == null || !parent.isBlock;
    depth = parent == null ? 0 : parent.depth + 1;
    if (depth > DEEPEST + 1) throw new InvalidInputException("fix.too-deep", DEEPEST / 2);
    if (parent != null) parent.children.add(this);
  }

  public boolean isLoop() {
    return keyword.equals("for") || keyword.equals("while") || keyword.equals("do");
  }

  public boolean containsToken(Token token) {
    return first.start <= token.start && token.end <= last.end;
  }

  /** Returns the nearest such node around this one, or null. */
  public Node findAncestor(Predicate<Node> expected) {
    return parent == null || expected.test(parent) ? parent : parent.findAncestor(expected);
  }

  /** Returns the body of the function or lambda that it is in, or else the whole file. */
  public Node getScope() {
    boolean isBody =
        parent == null || (isBlock && (parent.keyword.equals("def") || parent.keyword.isEmpty()));
    return isBody ? this : parent.getScope();
  }

  /** Returns the statement this many places after it in its block, or null. */
  public Node getSibling(int sites) {
    int index = parent.children.indexOf(this) + sites;
    return index >= 0 && index < parent.children.size() ? parent.children.get(index) : null;
  }

  public Node getLastChild() {
    return children.get(children.size() - 1);
  }

  /** Returns whether a function's body returns a value. */
  public boolean returnsValue() {
    for (Token token = first; token != last; token = token.next) {
      if (token.is("return") && !token.next.is(";") && token.node.getScope() == this) return true;
    }
    return false;
  }
}
