package judge.repair.mutate;

import judge.syntax.Match;
import judge.syntax.Token;

/** An operator that is only a table: for each pattern, the code to put in its place. */
final class Rewrite extends Operator {

  private final String[] rules;

  /** A rule is a pattern and its new code, with " -> " between them. */
  Rewrite(String name, String... rules) {
    super(name);
    this.rules = rules.clone();
  }

  @Override
  void mutate() {
    for (String rule : rules) {
      String pattern = rule.split(" -> ")[0];
      for (Match match : pattern.matches("\\$.*;") ? findStatements(pattern) : find(pattern)) {
        Token last = pattern.matches("\\$.*;") ? match.last.previous : match.last;
        replace(match.first, last, match.expandTemplate(rule.split(" -> ")[1]));
      }
    }
  }
}
