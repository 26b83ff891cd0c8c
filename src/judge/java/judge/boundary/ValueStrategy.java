package judge.boundary;

/** How the values are chosen when a validator makes one read again and again. See places.h. */
enum ValueStrategy {
  SMALLEST,
  LARGEST,
  MIDDLE,
  /** A small value, a sixteenth of the range, as for a graph with far more edges than vertices. */
  SIXTEENTH,
  RANDOM,
  RISING,
  FALLING,
  /** All values are different, and in no order. */
  SHUFFLED,
  /** A text is one letter for its first half and another for the rest, as in "((()))". */
  NESTED,
  /** The two smallest values or letters take turns, as in "()()()". */
  ALTERNATING,
  /** The other end of ALTERNATING edges, which gives the cycle (1, 2), (2, 1), (1, 2). */
  CYCLE_TO,
  /** The two ends of the pairs (1, 2), (2, 3) and so on, and then (1, 3), (2, 4) and so on. */
  CHAIN_FROM,
  CHAIN_TO,
  /** The two ends of the pairs (1, 2), (1, 3) and so on, and then (2, 3), (2, 4) and so on. */
  STAR_FROM,
  STAR_TO,
  /** Every text is different. */
  DISTINCT,
  /** The same, with only the first letter in upper case. */
  CAPITALIZED,
  /** Commands that insert for the first half of their count, and then commands that remove. */
  FILL_THEN_DRAIN
}
