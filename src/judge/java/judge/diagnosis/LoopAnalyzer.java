package judge.diagnosis;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toList;

import boj.format.Excerpt;
import boj.grading.RunResult;
import boj.i18n.InvalidInputException;
import boj.i18n.Message;
import boj.language.Executable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import judge.instrument.Trace;
import judge.syntax.Node;
import judge.syntax.Source;
import judge.syntax.Syntax;

/**
 * Finds the outermost loop, or else the function, that still goes round after millions of steps.
 * The copy only counts steps, so it does nothing that the program has not done on this input.
 */
public final class LoopAnalyzer {
  private LoopAnalyzer() {}

  public static Optional<RunDiagnostic> findEndlessLoop(Executable program, RunResult failure)
      throws IOException, InterruptedException {
    if (program.source == null || !failure.exceededTimeOrMemory() || failure.crash.line > 0) {
      return Optional.empty();
    }
    // On a long input any right program takes millions of steps.
    if (!Excerpt.isShort(failure.testCase.input)) return Optional.empty();
    Optional<Syntax> syntax = Syntax.of(program.getLanguage());
    if (syntax.isEmpty()) return Optional.empty();
    Source source;
    try {
      source = new Source(syntax.get(), program.source.text);
    } catch (InvalidInputException tooBig) {
      return Optional.empty();
    }
    List<Node> busy =
        Trace.findActiveBlocks(program, source, failure.testCase).stream()
            .map(block -> block.parent)
            .collect(toList());
    return busy.stream()
        .filter(node -> node.isLoop() || node.getLastChild().getScope() == node.getLastChild())
        .min(
            comparing((Node node) -> node.findAncestor(busy::contains) != null)
                .thenComparing(node -> !node.isLoop())
                .thenComparing(node -> node.first.start))
        .map(node ->
            new Message(
                node.isLoop() ? "line.loop" : "line.recursion",
                program.source.quoteLine(node.first.line)))
        .map(seen -> new RunDiagnostic(RunDiagnostic.Kind.LINE, seen));
  }
}
