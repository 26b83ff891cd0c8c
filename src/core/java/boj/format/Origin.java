package boj.format;

import java.util.UUID;

/**
 * What is known about a case of a problem directory.
 *
 * @param digest of the input and the expected output, so that equal cases count once
 * @param isValidated whether the input validator has accepted the input
 */
public record Origin(
    Provenance provenance,
    AnswerSource answerSource,
    UUID digest,
    boolean isAtTheLimits,
    boolean isValidated) {}
