package judge.diagnosis;

import boj.grading.ExecutionSlot;
import boj.grading.RunResult;
import boj.i18n.Message;
import boj.language.Crash;
import boj.language.CrashExplainer;
import boj.language.Executable;
import boj.process.Workspace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import judge.Case;
import judge.diagnosis.RunDiagnostic.Kind;
import judge.model.SearchResult;
import judge.search.ProgramVariant;

/** What the compiler and its sanitizers can tell. Their copy is built while the search runs. */
public final class SanitizerAnalyzer implements AutoCloseable {
  /** The program has passed these cases, so only a copy that hangs needs stopping. */
  private static final int TIMEOUT_MILLIS = 10_000;

  /** The sanitizers take several times as much time and memory. */
  private static final int OVERHEAD = 8;

  private final Executable program;
  private final Workspace workspace = new Workspace();
  private final FutureTask<ExecutionSlot> sanitized;

  public SanitizerAnalyzer(Executable program) throws IOException {
    this.program = program;

    sanitized =
        new FutureTask<>(() ->
            new ExecutionSlot(
                program.rebuild(
                    program.source.text, Executable.BuildMode.SANITIZED, workspace.rootDirectory),
                workspace,
                0));
    if (program.isNative()) new Thread(sanitized).start();
  }

  /**
   * Runs the sanitized build of C or C++ on a sample of the cases that passed in {@code search}.
   */
  public SanitizerReport analyzePass(SearchResult search) throws IOException, InterruptedException {
    if (!program.isNative()) return new SanitizerReport.Clean();
    search.getLargestPassed().ifPresent(search.toSanitize::add);
    try {
      for (Case c : search.toSanitize) {
        RunResult result =
            sanitized
                .get()
                .runInNewProcess(c, program.limits.multiplyBy(OVERHEAD, OVERHEAD), TIMEOUT_MILLIS);
        if (result.hasFailed()) return classifyFailure(result);
      }
    } catch (ExecutionException e) {
      return new SanitizerReport.Incomplete(new Message("sanitizer.unfinished"));
    }
    return program.hasSanitizers()
        ? new SanitizerReport.Clean()
        : new SanitizerReport.Incomplete(new Message("sanitizer.no-sanitizers"));
  }

  private SanitizerReport classifyFailure(RunResult result)
      throws IOException, InterruptedException {
    String name = result.testCase.name;
    Message description = new Message("sanitizer.case", name);
    if (runWithPatternInit(result.testCase).filter(RunResult::hasFailed).isPresent()) {
      description = new Message("sanitizer.unset", name);
    } else if (result.crash.line > 0) {
      description =
          new Message("sanitizer.line", name, result.crash.sourceLocation, result.crash.exception);
    } else if (result.exceededTimeOrMemory()) {
      // The sanitizers take time and memory of their own.
      return new SanitizerReport.Incomplete(new Message("sanitizer.unfinished"));
    }
    return new SanitizerReport.UndefinedBehavior(description);
  }

  private static RunDiagnostic createSanitizerNote(String key) {
    return RunDiagnostic.ofFact(key).withSummary(new Message("table.unsanitized"));
  }

  /**
   * Runs {@code c} with locals initialized to a pattern, which distinguishes an uninitialized
   * variable from an overrun.
   */
  private Optional<RunResult> runWithPatternInit(Case c) throws IOException, InterruptedException {
    return ProgramVariant.runOnce(program, program.source.text, Executable.BuildMode.PATTERNED, c);
  }

  public List<RunDiagnostic> analyzeFailure(RunResult failure)
      throws IOException, InterruptedException {
    List<RunDiagnostic> diagnostics = new ArrayList<>();
    program
        .getWarnings()
        .forEach((line, words) -> diagnostics.add(createHint("hint.warning", line, words)));
    CrashExplainer.findStringIdentityComparison(program)
        .ifPresent(line -> diagnostics.add(createHint("hint.string-identity", line, "")));
    try {
      if (program.isNative() && failure.crash.line == 0) {
        runSanitizers(failure).ifPresent(diagnostics::add);
      }
    } catch (ExecutionException e) {
      diagnostics.add(createSanitizerNote("sanitizer.unfinished"));
    }
    return diagnostics;
  }

  /**
   * Returns an overrun on any of {@code cases}. It would keep every patch from passing, so the
   * report must name it.
   */
  public Optional<RunDiagnostic> findOverrunInOtherCases(List<Case> cases)
      throws IOException, InterruptedException {
    try {
      for (Case c : program.isNative() ? cases : List.<Case>of()) {
        RunResult result = sanitized.get().runInNewProcess(c, TIMEOUT_MILLIS);
        Crash crash = result.crash;
        if (crash.line > 0) {
          return Optional.of(
              RunDiagnostic.ofFact("fact.overrun", c.name, crash.sourceLocation, crash.exception));
        }
        if (result.isResourceLimitExceeded()) break;
      }
    } catch (ExecutionException e) {
      // That the copy was not built is among the clues of the failure.
    }
    return Optional.empty();
  }

  private RunDiagnostic createHint(String key, int line, String words) {
    return new RunDiagnostic(Kind.HINT, new Message(key, program.source.quoteLine(line), words))
        .withLine(line);
  }

  private Optional<RunDiagnostic> runSanitizers(RunResult failure)
      throws ExecutionException, IOException, InterruptedException {
    RunResult result = sanitized.get().runInNewProcess(failure.testCase);
    Crash crash = result.crash;
    // A bool that holds neither 0 nor 1 still has the pattern, unless it lies past an array.
    boolean hasThePattern = crash.exception.matches("load of value (254|170), .* 'bool'");
    if (crash.line > 0 && !hasThePattern) {
      RunDiagnostic diagnostic =
          new RunDiagnostic(
              Kind.LINE, new Message("line.sanitizer", crash.sourceLocation, crash.exception));
      diagnostic.withAdvice(crash.cause.orElse(new Message("cause.sanitizer", crash.line)));
      return Optional.of(diagnostic.withLine(crash.line));
    }
    if (!hasThePattern
        && (result.isEquivalentTo(failure)
            || failure.isFlaky
            || runWithPatternInit(failure.testCase).map(failure::isEquivalentTo).orElse(true))) {
      return Optional.empty();
    }
    RunDiagnostic unset =
        new RunDiagnostic(Kind.LINE, new Message("line.unset")).withLine(crash.line);
    if (crash.line > 0) unset.observations.add(new Message("report.place", crash.sourceLocation));
    return Optional.of(unset.withAdvice(new Message("cause.unset")));
  }

  @Override
  public void close() {
    sanitized.cancel(true);
    workspace.close();
  }
}
