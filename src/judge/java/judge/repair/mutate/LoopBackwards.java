package judge.repair.mutate;

import judge.syntax.Match;

/** Makes a loop that moves puyos go up from the bottom. */
final class LoopBackwards extends Operator {
  LoopBackwards() {
    super("loop-backwards");
  }

  @Override
  void mutate() {
    for (Match loop : find("$i = $low; $i <= $high; $i++", "$i = $low; $i < $end; $i++")) {
      String high =
          loop.get("$high") != null ? loop.expandTemplate("$high") : subtractOne(loop.get("$end"));
      if (movesPuyos(loop)) {
        replace(loop, loop.expandTemplate("$i = " + high + "; $i >= $low; $i--"));
      }
    }
    for (Match loop : find("range($end)", "range($low, $end)")) {
      String stop = loop.get("$low") == null ? "-1" : subtractOne(loop.get("$low"));
      if (movesPuyos(loop)) {
        replace(loop, "range(" + subtractOne(loop.get("$end")) + ", " + stop + ", -1)");
      }
    }
  }

  private boolean movesPuyos(Match loop) {
    String code = getText(loop.first.node);
    return code.matches("(?s).*['\"]\\.['\"].*")
        && code.matches("(?s).*(swap|\\] ?= ?\\w).*")
        && !code.matches("(?s).*(add|push|append|offer|pop|poll).*");
  }

  private String subtractOne(Match number) {
    return number.getText().matches("\\d+")
        ? "" + (source.evaluateConstant(number.first) - 1)
        : number.getText() + " - 1";
  }
}
