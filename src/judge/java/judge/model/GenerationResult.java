package judge.model;

import boj.i18n.Message;
import java.io.IOException;
import java.util.Optional;

/** The result of a step that makes or verifies an input: its value, or why the input is skipped. */
public sealed interface GenerationResult<T> {
  record Generated<T>(T value) implements GenerationResult<T> {}

  record Skipped<T>(SkipReason reason) implements GenerationResult<T> {}

  interface Step<T, R> {
    R apply(T value) throws IOException, InterruptedException;
  }

  static <T> GenerationResult<T> of(T value) {
    return new Generated<>(value);
  }

  static <T> GenerationResult<T> ofSkip(SkipReason reason) {
    return new Skipped<>(reason);
  }

  static <T> GenerationResult<T> ofSkip(SkipReason.Kind kind, String file, Message message) {
    return ofSkip(new SkipReason(kind, file, message));
  }

  default <R> GenerationResult<R> flatMap(Step<T, GenerationResult<R>> step)
      throws IOException, InterruptedException {
    return switch (this) {
      case Generated<T>(T value) -> step.apply(value);
      case Skipped<T>(SkipReason reason) -> ofSkip(reason);
    };
  }

  default <R> GenerationResult<R> map(Step<T, R> step) throws IOException, InterruptedException {
    return flatMap(value -> of(step.apply(value)));
  }

  default Optional<T> toOptional() {
    return this instanceof Generated<T>(T value) ? Optional.of(value) : Optional.empty();
  }

  default Optional<SkipReason> getSkipReason() {
    return this instanceof Skipped<T>(SkipReason reason) ? Optional.of(reason) : Optional.empty();
  }
}
