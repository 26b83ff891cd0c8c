package judge.model;

import boj.i18n.Message;

/**
 * Why an input is not used, through no fault of the submission.
 *
 * @param file the problem's file that is responsible
 */
public record SkipReason(Kind kind, String file, Message message) {
  public static final SkipReason REDUNDANT =
      new SkipReason(Kind.REDUNDANT, "", new Message("verbatim", ""));

  /** In order of severity. */
  public enum Kind {
    /** It would add nothing, as when it has been run already. */
    REDUNDANT,
    /** The checker's own attempt at an input failed, or the input is unlike BOJ's data. */
    REJECTED,
    /** One of the problem's own programs failed. */
    JURY_ERROR,
    /** One of them exceeded a limit, which a search can afford only a few times. */
    JURY_TIMEOUT,
    /** The submission failed and that could not be verified, so it cannot pass either. */
    UNVERIFIED_FAILURE
  }
}
