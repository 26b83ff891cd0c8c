package boj.grading;

/** What BOJ would say of one run. */
public enum Verdict {
  PASSED("passed"),
  WRONG_ANSWER("wrong-answer"),
  RUNTIME_ERROR("runtime-error"),
  TIME_LIMIT("time-limit"),
  MEMORY_LIMIT("memory-limit");

  /** The suffix of its message keys. */
  public final String id;

  Verdict(String id) {
    this.id = id;
  }
}
