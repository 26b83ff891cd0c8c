package judge.report;

import java.nio.file.Path;
import java.util.List;
import judge.diagnosis.Explanation;
import judge.diagnosis.Judgement;

/** Takes what became of each solution, by its file or command as the user typed it. */
public interface Reporter {
  /** Precedes the judgement, as soon as a failure is verified. */
  default void reportFirstFailure(Judgement.Failed judgement) {}

  /** Returns whether it shows the cause of a failure, which then has to be looked for. */
  default boolean showsExplanation() {
    return false;
  }

  void reportJudgement(String solution, Judgement judgement);

  /** Follows report, if the counterexample was saved. The key's message says with what. */
  void reportSavedCase(Path input, String key, List<String> rerun);

  /** Follows report for a failure, when the search for its cause has ended. */
  void reportExplanation(Judgement.Failed judgement, Explanation explanation);
}
