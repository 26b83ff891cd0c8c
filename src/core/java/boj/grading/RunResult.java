package boj.grading;

import boj.format.OutputComparison;
import boj.format.ResourceLimits;
import boj.format.Text;
import boj.i18n.Message;
import boj.language.Crash;
import boj.language.Executable;
import boj.process.ProcessResult;
import boj.process.TerminationReason;
import java.util.Optional;
import java.util.regex.Pattern;
import judge.Case;

/** How the solution did on one case. */
public final class RunResult {
  /** Where a runtime's account of a crash starts. */
  private static final Pattern TRACE =
      Pattern.compile(
          "Exception in thread|Traceback \\(most|java\\.[\\w.]+(Exception|Error)"
              + "|(?m)^(checker-crash|<--- Last few GCs|.*Main\\.src|Assertion failed)");

  /**
   * Thousands of results are kept, so each keeps only as much of either end as a report can use.
   */
  private static final int MAX_KEPT_PER_END = 1000;

  public final Case testCase;
  public final TerminationReason terminationReason;
  public final int exitStatus;
  public final ResourceLimits limits;

  /** Cut in the middle if it is long, unless the program keeps its whole output. */
  public final String output;

  /** Equals {@code output} unless the program was told to keep all of it. */
  public final String wholeOutput;

  /** Of a wrong answer, unless the right one is a single number, which needs no excerpt. */
  public final Optional<Mismatch> mismatch;

  /** The end of its stderr, without the trace that crash stands for. */
  public final String stderr;

  public final long millis;

  /** 0 if it is not known. */
  public final long peakMb;

  public Crash crash;
  public final Verdict verdict;

  /** Whether another new process gave something else on the same input. */
  public boolean isFlaky;

  /** Whether it went over the memory limit, and was then given more. */
  public boolean neededMoreMemory;

  /** Whether it is the result of an earlier check of the same program. */
  public boolean isCached;

  /** Whether it had a process of its own. */
  public boolean isNewProcess = true;

  /** The run before it in the same worker, or null. */
  RunResult before;

  RunResult(
      Executable program,
      Case testCase,
      ProcessResult exit,
      Verdict verdict,
      Crash crash,
      Optional<Mismatch> mismatch) {
    this.testCase = testCase;
    terminationReason = exit.terminationReason();
    exitStatus = exit.status();
    millis = exit.millis();
    peakMb = exit.peakMb();
    output = program.isJuryProgram() ? exit.stdout() : truncateOutput(exit.stdout());
    wholeOutput = program.keepsWholeOutput() ? exit.stdout() : output;
    limits = program.limits;
    this.crash = crash;
    String own = crash.exception.isEmpty() ? exit.stderr() : TRACE.split(exit.stderr(), 2)[0];
    stderr = own.substring(Math.max(0, own.length() - 2 * MAX_KEPT_PER_END));
    this.mismatch = mismatch.filter(found -> found.needsExcerpt);
    this.verdict = verdict;
  }

  private static String truncateOutput(String output) {
    return Text.abbreviateMiddle(OutputComparison.trimOutput(output), MAX_KEPT_PER_END);
  }

  /** Compares {@code text} with the output, as far as that was kept. */
  public boolean matchesOutput(String text) {
    return new OutputComparison(truncateOutput(text), output, null).isEqual();
  }

  /** Filling the full stack can take longer than the time limit, and then leaves no trace. */
  public RunResult withStackOverflowFrom(RunResult parallelRun) {
    if (exceededTimeOrMemory() && parallelRun.crash.isStackOverflow()) crash = parallelRun.crash;
    return this;
  }

  public RunResult markFlaky() {
    isFlaky = true;
    return this;
  }

  /** Which limit an endless loop meets first is chance, so all limits are alike. */
  public boolean isEquivalentTo(RunResult other) {
    if (exceededTimeOrMemory() || other.exceededTimeOrMemory()) {
      return exceededTimeOrMemory() == other.exceededTimeOrMemory();
    }
    return verdict == other.verdict && (!hasFailed() || output.equals(other.output));
  }

  public boolean isFresh() {
    return isNewProcess;
  }

  public boolean hasFailed() {
    return verdict != Verdict.PASSED;
  }

  public boolean exceededTimeOrMemory() {
    return verdict == Verdict.TIME_LIMIT || verdict == Verdict.MEMORY_LIMIT;
  }

  /** Failures that can take seconds each, so that a check can afford only a few of them. */
  public boolean isResourceLimitExceeded() {
    return exceededTimeOrMemory()
        || terminationReason != TerminationReason.EXITED
        || (hasFailed() && crash.isStackOverflow());
  }

  /** BOJ's machine is not this one, and may well be half as fast. */
  public boolean isNearTimeLimit() {
    return 2 * millis > limits.millis;
  }

  /** Returns whether the answer is right, but only just came too late or with too much memory. */
  public boolean isBorderline() {
    return !hasFailed()
        && testCase.mayBeHarderThanBoj()
        && (millis > limits.millis || neededMoreMemory);
  }

  public String formatSeconds() {
    return ResourceLimits.formatSeconds(millis / 10 * 10);
  }

  /** Returns the limit that a run went over, with its value. */
  public Message describeLimit() {
    if (verdict == Verdict.TIME_LIMIT) {
      return new Message("limit.time", ResourceLimits.formatSeconds(limits.millis));
    }
    if (verdict == Verdict.MEMORY_LIMIT) return new Message("limit.memory", limits.memoryMb);
    if (terminationReason != TerminationReason.TOO_MUCH_OUTPUT) return new Message("limit.stack");
    return new Message("limit.output", formatOutputLimit());
  }

  public String formatOutputLimit() {
    return limits.outputKib < 1024 ? limits.outputKib + " KiB" : limits.outputKib / 1024 + " MiB";
  }

  public RunResult markCached() {
    isCached = true;
    return this;
  }
}
