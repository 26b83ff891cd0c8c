package boj.format;

/** Where the expected output of a problem directory's case came from. */
public sealed interface AnswerSource {
  record Unknown() implements AnswerSource {}

  record StoredAnswer(String file) implements AnswerSource {}

  record Reference(String file) implements AnswerSource {}
}
