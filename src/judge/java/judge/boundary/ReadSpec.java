package judge.boundary;

import java.util.function.Consumer;

/** What one read of the validator is to give. */
final class ReadSpec {
  static final long NO_BOUND = Long.MAX_VALUE;

  ValueStrategy shape;

  /** Takes the place of the validator's own upper bound, where that is higher. */
  long max;

  /**
   * The key of the read whose last value it repeats, as a row's length does a size, or "-". A text
   * repeats any text of that read.
   */
  String sameAs = "-";

  /** How many different texts it gives, or 0 for any number of them. */
  long distinct;

  /** The letters of a text whose pattern does not name them. */
  String letters = "abcdefghijklmnopqrstuvwxyz";

  /** The code of the character with which every text ends, or 0. */
  int lastCharacter;

  ReadSpec(ValueStrategy shape, long max) {
    this.shape = shape;
    this.max = max;
  }

  /** Parses the result of toString. */
  static ReadSpec parse(String text) {
    String[] words = text.split(" ");
    ReadSpec readSpec = new ReadSpec(ValueStrategy.valueOf(words[0]), Long.parseLong(words[1]));
    readSpec.sameAs = words[2];
    readSpec.distinct = Long.parseLong(words[3]);
    readSpec.letters = words[4];
    readSpec.lastCharacter = Integer.parseInt(words[5]);
    return readSpec;
  }

  ReadSpec with(Consumer<ReadSpec> change) {
    ReadSpec other = parse(toString());
    change.accept(other);
    return other;
  }

  ReadSpec withMaximum(long bound) {
    return with(readSpec -> readSpec.max = Math.min(max, bound));
  }

  @Override
  public String toString() {
    return shape + " " + max + " " + sameAs + " " + distinct + " " + letters + " " + lastCharacter;
  }
}
