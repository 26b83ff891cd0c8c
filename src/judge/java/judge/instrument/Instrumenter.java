package judge.instrument;

import static java.util.Arrays.asList;

import boj.language.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import judge.syntax.Node;
import judge.syntax.Source;
import judge.syntax.SourceChange;
import judge.syntax.TextEdit;

/**
 * Makes one program that can run many mutants. Before the input it reads two numbers of eight
 * characters: the mutant to run (0 for none), and how many blocks it may enter before it exits with
 * OUT_OF_STEPS. With no mutant it writes "@" and the number of each block that it enters, once, on
 * stderr. After half of its steps it writes "@half", and starts afresh.
 */
abstract class Instrumenter {
  static final int OUT_OF_STEPS = 99;

  /** The exit status of a script whose mutant has a syntax error, which shows only at run time. */
  static final int DOES_NOT_COMPILE = 98;

  /** Pieces of text to insert into a source. Several may go at one position. */
  static final class Additions {
    private final TreeMap<Long, String> texts = new TreeMap<>();

    /**
     * At one position, texts are sorted by depth. A closing text has a negative depth, so that
     * inner blocks close before outer ones, and outer blocks open before inner ones.
     */
    void addInsertion(int position, int depth, String text) {
      texts.merge(((long) position << 32) + depth, text, String::concat);
    }

    String applyInsertions(String source, TextEdit... changes) {
      List<TextEdit> all = new ArrayList<>(asList(changes));
      texts.forEach((key, text) -> {
        int position = (int) Math.round(key / 0x1p32);
        all.add(new TextEdit(null, null, position, position, text));
      });
      all.sort(TextEdit.IN_ORDER);
      return TextEdit.apply(all, source, 0, source.length());
    }
  }

  static Instrumenter of(Language language) {
    if (language == Language.JAVA) return new JavaInstrumenter();
    if (language == Language.PYTHON) return new PythonInstrumenter();
    if (language == Language.JAVASCRIPT) return new ScriptInstrumenter("steps.js");
    return new CInstrumenter(language == Language.CPP);
  }

  /**
   * The mutant at index i has the number i + 1. Each line that belongs to a mutant starts with its
   * number in a comment, so that a compile error can be traced to it.
   */
  abstract String generateSource(Source source, List<? extends SourceChange> mutants);

  /**
   * Returns the text that the instrumented program reads after the two numbers. The mutant is null
   * for none.
   */
  String createRequest(Source source, SourceChange mutant) {
    return "";
  }

  boolean needsSeparateBuild(Source source, SourceChange mutant) {
    return false;
  }

  Additions readStepCounterSource(Source source) {
    Additions additions = new Additions();
    for (int id = 1; id < source.nodes.size(); id++) {
      Node block = source.nodes.get(id);
      if (!block.isBlock || block.parent.keyword.equals("class")) continue;
      // A constructor's call of another must come first.
      if (block.first.next.is("super this") && block.first.next.next.is("(")) continue;
      countStep(source, block, "checker_step(" + id + ")", additions);
    }
    return additions;
  }

  void countStep(Source source, Node block, String call, Additions additions) {
    additions.addInsertion(block.first.start, 4 * block.depth, "{ " + call + "; ");
    additions.addInsertion(block.last.end, -4 * block.depth, " }");
  }
}
