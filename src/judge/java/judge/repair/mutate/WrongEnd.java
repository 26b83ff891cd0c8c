package judge.repair.mutate;

import judge.syntax.Match;
import judge.syntax.Syntax;

/** Turns "queue.pop()" into "queue.popleft()". */
final class WrongEnd extends Operator {
  /** A language, and its methods for the back and the front. */
  private static final String[][] ENDS = {
    {"JAVA", "pollLast", "poll"},
    {"JAVA", "pollLast", "pollFirst"},
    {"JAVA", "removeLast", "removeFirst"},
    {"PYTHON", "pop", "popleft"},
    {"JAVASCRIPT", "pop", "shift"},
    {"C", "back", "front"}
  };

  WrongEnd() {
    super("wrong-end");
  }

  @Override
  void mutate() {
    for (String[] ends : ENDS) {
      if (!ends[0].equals(source.syntax.name())) continue;
      for (Match call : find("." + ends[1] + "()")) replace(call.first.next, ends[2]);
      for (Match call : find("." + ends[2] + "()")) replace(call.first.next, ends[1]);
    }
    if (source.syntax != Syntax.PYTHON) return;
    for (Match call : find("pop()", "pop(0)")) {
      replace(call, call.getText().contains("0") ? "pop()" : "pop(0)");
    }
  }
}
