package boj.process;

/** Whether a run ended by itself, or else why the checker stopped it. */
public enum TerminationReason {
  EXITED,
  TOO_MUCH_OUTPUT,
  OUT_OF_TIME,
  OUT_OF_MEMORY
}
