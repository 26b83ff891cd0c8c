package boj.grading;

import boj.language.Crash;
import boj.language.Executable;
import boj.process.ProcessResult;
import boj.process.TerminationReason;
import java.io.IOException;
import java.util.Optional;
import judge.Case;

/** Returns BOJ's verdict on one run, for mvn test and for the checker. */
public final class Grader {
  private Grader() {}

  /** Throws if the program never started, or if the problem's checker cannot judge the output. */
  public static RunResult grade(Executable program, Case testCase, ProcessResult exit)
      throws IOException, InterruptedException {
    boolean isComparable = exit.isClean() && testCase.expected != null;
    Optional<Mismatch> mismatch =
        isComparable ? Mismatch.of(testCase, exit.stdout()) : Optional.empty();
    Crash crash =
        program.parseCrash(
            exit.terminationReason() == TerminationReason.EXITED ? exit.status() : 0,
            exit.stdout(),
            exit.stderr());
    Verdict verdict =
        exit.isClean() && mismatch.isEmpty() ? Verdict.PASSED : classifyFailure(exit, crash);
    return new RunResult(program, testCase, exit, verdict, crash, mismatch);
  }

  private static Verdict classifyFailure(ProcessResult exit, Crash crash) {
    return switch (exit.terminationReason()) {
      case TOO_MUCH_OUTPUT -> Verdict.WRONG_ANSWER;
      case OUT_OF_MEMORY -> Verdict.MEMORY_LIMIT;
      case OUT_OF_TIME -> crash.isOutOfMemory() ? Verdict.MEMORY_LIMIT : Verdict.TIME_LIMIT;
      case EXITED -> {
        if (crash.isOutOfMemory()) yield Verdict.MEMORY_LIMIT;
        // An exception that ends a thread other than main leaves the exit status at 0.
        yield exit.status() != 0 || crash.uncaught ? Verdict.RUNTIME_ERROR : Verdict.WRONG_ANSWER;
      }
    };
  }
}
