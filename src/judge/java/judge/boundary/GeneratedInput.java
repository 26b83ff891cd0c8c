package judge.boundary;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import boj.format.Text;
import boj.i18n.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** An input that was made from the validator, or else why none was. */
public final class GeneratedInput {
  /** More than this would not be read. */
  private static final int MAX_DESCRIBED = 8;

  public final Optional<Message> skipReason;
  public final String input;

  /** With every repair that it needed, so that it gives this input at the first attempt. */
  public final InputSpec spec;

  final List<ReadSite> sites;
  private final BoundaryInputGenerator generator;

  GeneratedInput(Attempt attempt, BoundaryInputGenerator generator) {
    this.generator = generator;
    spec = attempt.spec;
    sites = new ArrayList<>(attempt.sites.values());
    input = attempt.input;
    String[] condition = attempt.condition.split(" ", 2);
    Message refusal =
        condition.length < 2
            ? new Message("boundary.stuck")
            : new Message(
                "boundary.refused", condition[0], Text.abbreviateMiddle(condition[1], 40));
    boolean tooLong = attempt.status == Attempt.Status.TOO_LONG;
    skipReason =
        attempt.isDone()
            ? Optional.empty()
            : Optional.of(tooLong ? new Message("boundary.too-long") : refusal);
  }

  /**
   * Returns whether the first size, or one with the highest bound, is at that bound. An input that
   * has no size to speak of counts too, unless it goes on until its end with no known bound.
   */
  public boolean isAtLimit() {
    List<ReadSite> sizes =
        generator.sites.stream().filter(ReadSite::isStatedSize).collect(toList());
    if (sizes.isEmpty()) return !isOpenEnded();
    long widest = sizes.stream().mapToLong(size -> size.bound).max().getAsLong();
    Set<String> significant =
        sizes.stream()
            .filter(size -> size == sizes.get(0) || size.bound == widest)
            .map(size -> size.key)
            .collect(toSet());
    return sites.stream().filter(size -> significant.contains(size.key)).anyMatch(this::isAtBound);
  }

  private boolean isOpenEnded() {
    return sites.stream().anyMatch(site -> site.kind == ReadSite.Kind.ITEMS);
  }

  /**
   * Returns whether {@code size} is at its bound or one below it, since a size may have to be odd.
   */
  private boolean isAtBound(ReadSite size) {
    ReadSite surveyed = generator.findReadSite(size.key).get();
    if (size.kind == ReadSite.Kind.ITEMS) return size.max == surveyed.cap;
    List<Long> bounds = size.isOpen ? generator.source.numbers : List.of(surveyed.bound);
    boolean isTheBound = bounds.contains(size.max) || bounds.contains(size.max + 1);
    return isTheBound
        && (size.isOpen
            ? spec.getReadSpec(size.key).shape == ValueStrategy.LARGEST
            : size.bound == surveyed.bound);
  }

  /** Returns the sizes, as in "N = 100000, M = 1". */
  public String formatSizes() {
    return sites.stream()
        .filter(site -> site.isSize)
        .limit(MAX_DESCRIBED)
        .map(site ->
            (site.kind == ReadSite.Kind.LENGTH ? "len(" + site.name + ")" : site.name)
                + " = "
                + site.max)
        .collect(joining(", "));
  }

  /** Describes the values, with the validator's names for them. */
  public Message describeValues() {
    if (spec.corridor.isPresent()) return new Message("boundary.corridor", formatSizes());
    return sites.stream()
        .filter(site -> site.count > 0)
        .map(this::describeReadSite)
        .limit(MAX_DESCRIBED)
        .reduce((one, other) -> new Message("listed", one, other))
        .orElse(new Message("verbatim", ""));
  }

  private Message describeLetters(ReadSite text, ValueStrategy shape) {
    if (!spec.getReadSpec(text.key).sameAs.equals("-")) {
      return new Message("boundary.lookups", text.name);
    }
    if (shape == ValueStrategy.DISTINCT || shape == ValueStrategy.CAPITALIZED) {
      return new Message("boundary.distinct", text.name);
    }
    if (shape == ValueStrategy.FILL_THEN_DRAIN) {
      return new Message("boundary.fill-then-drain", text.name);
    }
    if (generator.findReadSite(text.key).filter(known -> !known.words.isEmpty()).isPresent()) {
      return new Message("boundary.commands", text.name);
    }
    char first = (char) text.min;
    char last = (char) text.max;
    if (first == last) return new Message("boundary.one-letter", text.name, last);
    if (shape == ValueStrategy.NESTED) return new Message("boundary.nested", text.name);
    if (shape == ValueStrategy.ALTERNATING) {
      return new Message("boundary.alternating", text.name, first, last);
    }
    return new Message(
        first >= '0' && last <= '9' ? "boundary.digits" : "boundary.letters", text.name);
  }

  private Message describeReadSite(ReadSite site) {
    boolean isConstant = site.min == site.max;
    ValueStrategy shape = spec.getReadSpec(site.key).shape;
    if (site.kind == ReadSite.Kind.LETTERS) return describeLetters(site, shape);
    Object name =
        site.kind == ReadSite.Kind.LENGTH ? new Message("boundary.length", site.name) : site.name;
    if (isConstant) {
      return new Message(
          site.count == 1 || site.kind == ReadSite.Kind.LENGTH
              ? "boundary.value"
              : "boundary.every",
          name,
          site.max);
    }

    if (shape == ValueStrategy.CHAIN_TO) {
      return new Message(
          "boundary.chain",
          name,
          sites.stream()
              .filter(other -> other.key.equals(site.partner))
              .map(other -> other.name)
              .findAny()
              .orElse("?"));
    }
    if (shape == ValueStrategy.FALLING) {
      return new Message("boundary.falling", name, site.max, site.min);
    }
    String key =
        shape == ValueStrategy.RISING
            ? "boundary.rising"
            : shape == ValueStrategy.RANDOM ? "boundary.random" : "boundary.between";
    return new Message(key, name, site.min, site.max);
  }
}
