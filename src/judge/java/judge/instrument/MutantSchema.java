package judge.instrument;

import boj.grading.RunResult;
import boj.language.CompileException;
import boj.language.Executable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.Case;
import judge.search.ProgramVariant;
import judge.syntax.Node;
import judge.syntax.Source;
import judge.syntax.SourceChange;

/** One instrumented build that runs many mutants, on one core. */
public final class MutantSchema<M extends SourceChange> implements AutoCloseable {
  public enum CapturedRun {
    PASSED,
    WRONG,
    CRASHED,
    ENDLESS
  }

  private static final Pattern NUMBERED = Pattern.compile("/\\*(\\d+)\\*/");

  /** Steps end a mutant that loops. Time is only for one that hangs between two of them. */
  private static final int SPARE_MILLIS = 1000;

  private static final int SLOWEST_STEPS_IN_A_MILLI = 1000;

  /** Those that compiled, in the order of their numbers. */
  public final List<M> mutants;

  private final Executable original;
  private final Instrumenter instrumenter;
  private final Source source;
  private final Map<M, String> lastRequest = new HashMap<>();
  private ProgramVariant copy;

  /** The blocks that the program as it is has entered, on inputs that it passed. */
  public final Set<Node> entered = new HashSet<>();

  public MutantSchema(Executable original, Source source, List<M> mutants) {
    this.original = original;
    instrumenter = Instrumenter.of(original.getLanguage());
    this.source = source;
    this.mutants = new ArrayList<>(mutants);
  }

  /**
   * Drops the mutants that the compiler rejects. False if an error is not on a mutant's own line.
   */
  public boolean build() throws IOException, InterruptedException {
    while (true) {
      String text = instrumenter.generateSource(source, mutants);
      try {
        copy = ProgramVariant.of(original, text, Executable.BuildMode.INSTRUMENTED);
        return true;
      } catch (CompileException error) {
        String[] lines = text.split("\n");
        Set<M> refused = new HashSet<>();
        for (int line : error.lines) {
          Matcher number =
              NUMBERED.matcher(line > 0 && line <= lines.length ? lines[line - 1] : "");
          if (number.lookingAt()) refused.add(mutants.get(Integer.parseInt(number.group(1)) - 1));
        }
        if (!mutants.removeAll(refused)) return false;
      }
    }
  }

  /** Returns whether a mutant cannot share a build with others. */
  public static boolean needsSeparateBuild(
      Executable original, Source source, SourceChange mutant) {
    return Instrumenter.of(original.getLanguage()).needsSeparateBuild(source, mutant);
  }

  /** Runs {@code c} once, since a script shows a syntax error only at run time. */
  public boolean canStart(Case c) throws IOException, InterruptedException {
    return run(null, c, 1)
        .filter(run -> run.exitStatus != Instrumenter.DOES_NOT_COMPILE)
        .isPresent();
  }

  /** Runs a mutant, or with null the program as it is. Empty if the run broke its worker. */
  Optional<RunResult> run(M mutant, Case c, int steps) throws IOException, InterruptedException {
    if (!lastRequest.containsKey(mutant)) lastRequest.clear();
    String request =
        lastRequest.computeIfAbsent(mutant, key -> instrumenter.createRequest(source, mutant));
    String head = String.format(Locale.ROOT, "%7d %8d", mutants.indexOf(mutant) + 1, steps);
    return copy.runInWorker(
        c.withAHead(head + request), SPARE_MILLIS + steps / SLOWEST_STEPS_IN_A_MILLI);
  }

  public CapturedRun runMutant(M mutant, Case c, int steps)
      throws IOException, InterruptedException {
    RunResult result = run(mutant, c, steps).orElse(null);
    if (result == null
        || result.exitStatus == Instrumenter.OUT_OF_STEPS
        || result.isResourceLimitExceeded()) {
      return CapturedRun.ENDLESS;
    }
    if (mutant == null && !result.hasFailed()) {
      entered.addAll(Trace.collectBlocks(source, result.stderr));
    }
    return !result.hasFailed()
        ? CapturedRun.PASSED
        : result.exitStatus == 0 ? CapturedRun.WRONG : CapturedRun.CRASHED;
  }

  @Override
  public void close() {
    if (copy != null) copy.close();
  }
}
