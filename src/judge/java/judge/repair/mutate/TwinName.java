package judge.repair.mutate;

import judge.syntax.Token;

/** Turns x into y, nr into nc, and N into M. */
final class TwinName extends Operator {
  /** The endings by which two names of a pair differ. */
  private static final String PAIRS = "x/y X/Y r/c R/C i/j n/m N/M row/col Row/Col first/second";

  TwinName() {
    super("twin-name");
  }

  @Override
  void mutate() {
    for (Token name : source.tokens) {
      boolean isNew =
          name.isDeclared()
              || name.previous.is("int let")
              || !source.isExecutable(name.node)
              || name.next.is("in (");
      if (!name.isName || isNew) continue;
      for (String pair : PAIRS.split(" ")) {
        for (int side = 0; side < 2; side++) {
          String twin =
              name.word.replaceFirst(pair.split("/")[side] + "$", pair.split("/")[1 - side]);
          if (source.uses.containsKey(twin) && source.isKnownName(twin, name)) replace(name, twin);
        }
      }
    }
  }
}
