package judge.diagnosis;

import boj.grading.RunResult;
import boj.grading.Verdict;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** The answer to either of our two problems is one whole number. */
public final class NumericAnswer {
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,9}");

  private NumericAnswer() {}

  /** Returns what the run printed, if it ended well and that is one number. */
  public static OptionalInt of(RunResult result) {
    boolean answered = result.verdict == Verdict.PASSED || result.verdict == Verdict.WRONG_ANSWER;
    return answered && NUMBER.matcher(result.output).matches()
        ? OptionalInt.of(Integer.parseInt(result.output))
        : OptionalInt.empty();
  }
}
