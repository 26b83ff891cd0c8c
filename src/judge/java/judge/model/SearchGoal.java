package judge.model;

/** What a search looks for once the program has failed. */
public enum SearchGoal {
  FIRST_FAILURE,
  SHORTEST_FAILURE,
  /** A diagnosis needs many outputs to compare. */
  EVERY_FAILURE
}
