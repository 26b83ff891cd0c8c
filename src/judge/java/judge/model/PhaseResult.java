package judge.model;

import java.util.ArrayList;
import java.util.List;

/** How far a search got in one phase, and why it ended there. */
public final class PhaseResult {
  /** Enough faults to tell that most inputs have one. */
  private static final int MAX_JURY_ERRORS = 10;

  /** Each of these takes seconds. */
  private static final int MAX_TIMEOUTS = 3;

  /** A validator that gives no input for its first few specifications gives none for the rest. */
  private static final int MAX_REJECTIONS = 5;

  public enum Status {
    FINISHED("finished"),
    /** The program has failed, and more cases would not show it better. */
    FAILURE_FOUND("failure-found"),
    OUT_OF_TIME("out-of-time"),
    /** Too many of its inputs were skipped. */
    ABORTED("given-up");

    /** The stable name that reaches messages and scripts. */
    public final String id;

    Status(String id) {
      this.id = id;
    }
  }

  public final Phase phase;
  public final List<SkipReason> skipped = new ArrayList<>();
  public Status status = Status.FINISHED;
  public int size;

  /** The suppliers that have had their turn, and how many of them gave a run that counts. */
  public int attemptCount;

  public int runs;

  PhaseResult(Phase phase) {
    this.phase = phase;
  }

  /** Returns whether at least half of its suppliers gave a case. */
  public boolean isMostlyValid() {
    return attemptCount > 0 && 2 * skipped.size() <= attemptCount && status != Status.ABORTED;
  }

  public boolean shouldAbort() {
    if (phase.kind != Phase.Kind.GENERATED && phase.kind != Phase.Kind.BOUNDARY) return false;
    if (countSkips(SkipReason.Kind.JURY_TIMEOUT) + countSkips(SkipReason.Kind.UNVERIFIED_FAILURE)
        >= MAX_TIMEOUTS) return true;
    return phase.kind == Phase.Kind.BOUNDARY
        ? attemptCount >= MAX_REJECTIONS && countSkips(SkipReason.Kind.REJECTED) == attemptCount
        : skipped.size() >= MAX_JURY_ERRORS && !isMostlyValid();
  }

  private long countSkips(SkipReason.Kind kind) {
    return skipped.stream().filter(reason -> reason.kind() == kind).count();
  }
}
