package boj.format;

import boj.i18n.Message;
import java.util.Optional;

/** Where the input of a problem directory's case came from. */
public sealed interface Provenance {
  /** Returns the label of the stored input, the generator or the validator. */
  String file();

  /**
   * Returns whether the checker composed the input, which may then break a rule that the validator
   * lacks.
   */
  default boolean isDerived() {
    return this instanceof Boundary || this instanceof Shrunk;
  }

  record Stored(String file) implements Provenance {}

  record Seeded(String file, String seed) implements Provenance {}

  record FixedGenerator(String file) implements Provenance {}

  /**
   * The input {@code text}, which was shrunk from the case named {@code originalName}.
   *
   * @param description of the original's values, if it was a boundary input of this check
   */
  record Shrunk(String file, String originalName, String text, Optional<Message> description)
      implements Provenance {
    public Shrunk(String file, String originalName, String text) {
      this(file, originalName, text, Optional.empty());
    }
  }

  /**
   * An input that was derived from the validator.
   *
   * @param spec the serialized specification that gives this input again
   * @param sizes as in "N = 100000, M = 1"
   */
  record Boundary(String file, String spec, Message description, String sizes)
      implements Provenance {}
}
