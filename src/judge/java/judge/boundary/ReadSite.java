package judge.boundary;

import static java.util.stream.Collectors.joining;

import boj.format.Text;
import java.util.Collection;
import java.util.List;

/** A read in the validator's source, and what it gave in one attempt. */
public final class ReadSite {
  enum Kind {
    NUMBER,
    LENGTH,
    LETTERS,
    /** How many items come before the end of the input, where no count says so. */
    ITEMS
  }

  final String key;
  final Kind kind;

  /** Whether the validator gives no upper bound, or no letters, and checks them afterwards. */
  final boolean isOpen;

  /** The read before it on the same line with the same bounds, as u is for v, or "-". */
  final String partner;

  final long count;

  /** When it was first and last made, counted in reads. */
  final long first;

  final long last;
  final long min;
  final long max;
  String name;
  final int line;

  /** The highest value that the validator allowed it. */
  final long bound;

  /** Whether it says how much input follows, as far as can be told. */
  boolean isSize;

  /** Whether it is a number of test cases for which the statement has no bound. */
  boolean isUnboundedCount;

  /** The most that it may give, where that is not for the validator's bound to decide. */
  long cap = ReadSpec.NO_BOUND;

  /** The only texts that it gives, where the validator takes just a few commands. */
  List<String> words = List.of();

  /** Whether a text of its own may have a space inside. */
  boolean takesSpaces;

  /** Parses {@code text}, a line that places.h writes. */
  ReadSite(String text) {
    String[] fields = text.split(" ", 12);
    key = fields[0];
    kind = Kind.valueOf(fields[1]);
    isOpen = fields[2].equals("1");
    partner = fields[3];
    count = Long.parseLong(fields[4]);
    first = Long.parseLong(fields[5]);
    last = Long.parseLong(fields[6]);
    min = Long.parseLong(fields[7]);
    max = Long.parseLong(fields[8]);
    bound = Long.parseLong(fields[9]);
    line = Integer.parseInt(fields[10]);
    name = Text.abbreviateMiddle(Text.normalizeSpaces(fields[11]), 20);
  }

  boolean isStatedSize() {
    return isSize && !isUnboundedCount;
  }

  boolean isEdgeTarget() {
    return !isSize && !partner.equals("-");
  }

  /** Its line in a request, which places.h reads. */
  String formatRequest(ReadSpec readSpec) {
    return key
        + " "
        + readSpec.withMaximum(cap)
        + (takesSpaces ? " 1 " : " 0 ")
        + words.size()
        + "\n"
        + words.stream().map(word -> word + "\n").collect(joining());
  }

  /**
   * Returns whether this read is made once, or each time before a read that is made far more often.
   */
  boolean isLikelySize(Collection<ReadSite> all) {
    if (kind == Kind.LETTERS) return false;
    return count == 1
        || kind == Kind.NUMBER
            && all.stream()
                .anyMatch(next ->
                    next.kind != Kind.LETTERS
                        && first < next.first
                        && next.first < last
                        && next.count >= 2 * count);
  }
}
