package judge.diagnosis;

import boj.i18n.Message;

/** What the sanitizers showed on the inputs that a program passed. */
public sealed interface SanitizerReport {
  /** They found nothing, or do not apply to the language. */
  record Clean() implements SanitizerReport {}

  record UndefinedBehavior(Message description) implements SanitizerReport {}

  record Incomplete(Message reason) implements SanitizerReport {}
}
