package judge.repair.mutate;

import static java.util.Arrays.asList;
import static java.util.stream.Collectors.toList;

import boj.i18n.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import judge.Numbers;
import judge.syntax.Match;
import judge.syntax.Node;
import judge.syntax.Source;
import judge.syntax.TextEdit;
import judge.syntax.Token;

/**
 * A mutation operator, which undoes one kind of fault. Its sentence is in the resource bundles,
 * under "why." and its name, and must be true of every mutant that it makes.
 */
public abstract class Operator {
  private static final List<String> OFF_BY_ONE =
      asList("array-too-short", "boundary", "constant-by-one", "operand-of-one");

  /** The stable name that message keys and mends.properties use. */
  private final String id;

  Source source;
  Numbers numbers;
  final List<Mutant> mutants = new ArrayList<>();

  Operator(String id) {
    this.id = id;
  }

  /** Adds this operator's mutants of the source. */
  abstract void mutate();

  String getId() {
    return id;
  }

  /** Operators of one kind undo the same sort of fault, and a mistake says which kinds fix it. */
  public String getKind() {
    return OFF_BY_ONE.contains(getId()) ? "off-by-one" : getId();
  }

  public Message getExplanation() {
    return new Message("why." + getId());
  }

  List<Match> find(String... patterns) {
    return Stream.of(patterns)
        .flatMap(pattern -> Match.find(source, pattern).stream())
        .collect(toList());
  }

  /** Returns the matches that start a statement. */
  List<Match> findStatements(String... patterns) {
    return find(patterns).stream()
        .filter(match -> match.first == match.first.node.first)
        .collect(toList());
  }

  List<Token> findTokens(String words) {
    return source.tokens.stream().filter(token -> token.is(words)).collect(toList());
  }

  String getText(Node node) {
    return source.of(node.first, node.last);
  }

  void addMutant(List<TextEdit> edits) {
    if (!edits.isEmpty()) mutants.add(new Mutant(List.of(this), edits));
  }

  /** A fault is often made more than once, so the changes are also tried together. */
  void addEachAndAll(List<TextEdit> edits) {
    edits.forEach(edit -> addMutant(List.of(edit)));
    addMutant(edits);
  }

  static TextEdit createReplacement(Match part, String text) {
    return TextEdit.ofReplacement(part.first, part.last, text);
  }

  void replace(Match part, String text) {
    replace(part.first, part.last, text);
  }

  void replace(Token token, Object text) {
    replace(token, token, text.toString());
  }

  void replace(Token first, Token last, String text) {
    addMutant(List.of(TextEdit.ofReplacement(first, last, text)));
  }

  void insert(Node beside, boolean after, String statement) {
    if (canAdd(beside, after)) {
      addMutant(List.of(TextEdit.ofInsertion(source, beside, after, statement)));
    }
  }

  /** No move leaves a block empty. */
  void move(Node node, Node beside, boolean after) {
    if (node.parent.children.size() == 1 || !canAdd(beside, after)) return;
    String statement = getText(node).replace("\n" + source.getIndentation(node.first), "\n");
    addMutant(
        asList(
            TextEdit.ofRemoval(source, node),
            TextEdit.ofInsertion(source, beside, after, statement)));
  }

  /** A statement after a jump would be dead code. */
  private boolean canAdd(Node beside, boolean after) {
    return beside.parent.allowsInsertion
        && source.isExecutable(beside)
        && !(after && beside.first.is("return break continue"));
  }
}
