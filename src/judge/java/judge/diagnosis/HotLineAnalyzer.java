package judge.diagnosis;

import static java.util.Comparator.comparingInt;

import boj.format.Excerpt;
import boj.format.TextFile;
import boj.grading.ExecutionSlot;
import boj.grading.RunResult;
import boj.grading.Verdict;
import boj.language.Executable;
import boj.language.Profiler;
import boj.process.MachineLoad;
import boj.process.Workspace;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Finds the line in which a program spends its time on a large input. It makes a run of its own
 * after the verdict, since sampling slows a program and can crash CPython.
 */
public final class HotLineAnalyzer {
  private static final int MAX_MILLIS = 2000;
  private static final int MIN_SAMPLES = 8;
  private static final int MIN_PERCENT = 50;

  private HotLineAnalyzer() {}

  public static Optional<RunDiagnostic> findHotLine(
      Executable program, Workspace workspace, RunResult failure)
      throws IOException, InterruptedException {
    Optional<Profiler> profiler = program.createProfiler();
    if (failure.verdict != Verdict.TIME_LIMIT
        || Excerpt.isShort(failure.testCase.input)
        || profiler.isEmpty()) return Optional.empty();
    long millis = (long) (MachineLoad.measureSlowdown() * MAX_MILLIS);
    return selectLine(
        new ExecutionSlot(program, workspace, -2)
            .sampleLines(profiler.get(), failure.testCase, millis),
        program.source);
  }

  /**
   * Ignores the first half of {@code samples}, in which the program may still be reading its input.
   */
  static Optional<RunDiagnostic> selectLine(List<Integer> samples, TextFile source) {
    List<Integer> later = samples.subList(samples.size() / 2, samples.size());
    if (later.size() < MIN_SAMPLES) return Optional.empty();
    int line =
        later.stream().max(comparingInt(each -> Collections.frequency(later, each))).orElseThrow();
    int percent = 100 * Collections.frequency(later, line) / later.size();
    return percent > MIN_PERCENT
        ? Optional.of(RunDiagnostic.ofFact("fact.hot-line", percent, source.quoteLine(line)))
        : Optional.empty();
  }
}
