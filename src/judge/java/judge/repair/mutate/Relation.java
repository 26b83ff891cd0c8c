package judge.repair.mutate;

import static java.util.Arrays.asList;

import judge.syntax.Token;

/**
 * Replaces a relational operator: by one that moves its boundary, or else by one that differs more.
 */
final class Relation extends Operator {
  private final boolean atTheBoundary;

  Relation(boolean atTheBoundary) {
    super(atTheBoundary ? "boundary" : "wrong-comparison");
    this.atTheBoundary = atTheBoundary;
  }

  @Override
  void mutate() {
    for (Token sign : findTokens(atTheBoundary ? "< <= > >=" : "< <= > >= == !=")) {
      if (atTheBoundary) {
        replace(sign, sign.is("< >") ? sign.word + "=" : sign.word.substring(0, 1));
      } else if (sign.is("== !=")) {
        replace(sign, source.syntax.translateKeyword(sign.is("==") ? "!=" : "=="));
        if (sign.is("==") && source.evaluateConstant(sign.next) != null) {
          asList(">=", "<=").forEach(other -> replace(sign, other));
        }
      } else {
        replace(sign, (sign.is("< <=") ? ">" : "<") + sign.word.substring(1));
      }
    }
  }
}
