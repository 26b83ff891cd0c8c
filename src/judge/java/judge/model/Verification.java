package judge.model;

import boj.i18n.Message;
import java.util.Optional;

/**
 * What verifying a failing case showed.
 *
 * @param isReproducible false if the generator gave another input for the same seed
 * @param confirmedBy the second program that gave the same expected output
 */
public record Verification(boolean isReproducible, Optional<Message> confirmedBy) {}
