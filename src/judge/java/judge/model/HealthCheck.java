package judge.model;

import boj.i18n.Message;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reports defects and gaps in a problem's own files. The defaults describe a problem with none. */
public interface HealthCheck {
  HealthCheck HEALTHY = new HealthCheck() {};

  /** Throws if {@code search}, which found no failure, proves nothing. */
  default void requireValidPass(SearchResult search) throws IOException, InterruptedException {}

  /**
   * Returns why {@code search} could not compare some outputs, if that is for lack of a reference
   * solution.
   */
  default Optional<Message> findMissingAnswers(SearchResult search) throws InterruptedException {
    return Optional.empty();
  }

  /** Returns each of the problem's files that could not be used in full, with the reason. */
  default Map<String, Message> listSkippedFiles(SearchResult search) {
    return Map.of();
  }

  default List<Message> listUnusablePrograms() {
    return List.of();
  }

  /** Returns what would give the problem more inputs. */
  default Message adviseMoreInputs() {
    return new Message("verbatim", "");
  }

  /** Returns the directories and the checker that were used, for --verbose. */
  default List<Message> describeSources() {
    return List.of();
  }

  default boolean isLimitAssumed() {
    return false;
  }
}
