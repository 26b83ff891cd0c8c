package judge.instrument;

import judge.syntax.Node;
import judge.syntax.Source;
import judge.syntax.Token;

/** A step is a statement of its own, in front of a block's first. */
final class PythonInstrumenter extends ScriptInstrumenter {
  PythonInstrumenter() {
    super("steps.py");
  }

  @Override
  void countStep(Source source, Node block, String call, Additions additions) {
    if (!block.first.is("{")) return; // The "if" of an "elif".
    Token first = block.first.next;
    additions.addInsertion(
        first.start,
        0,
        call + (block.allowsInsertion ? "\n" + source.getIndentation(first) : "; "));
  }
}
