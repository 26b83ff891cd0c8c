package judge.boundary;

import static java.util.Arrays.asList;
import static java.util.Comparator.comparingLong;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The specifications to try after the validator has rejected an attempt. */
final class ConstraintRepairs {
  /** A check is nearly always about one of the last few reads. */
  private static final int RECENT_SITE_COUNT = 4;

  /** These meet a check for distinct values, for order, for a small sum, and then any other. */
  private static final List<ValueStrategy> SHAPES =
      asList(
          ValueStrategy.SHUFFLED,
          ValueStrategy.RISING,
          ValueStrategy.SMALLEST,
          ValueStrategy.RANDOM,
          ValueStrategy.LARGEST,
          ValueStrategy.FALLING);

  /** No size that is larger can be a count, since an input has at most 24 MB. */
  private static final long LARGEST_COUNT = 20_000_000;

  private static final Pattern LAST_CHARACTER =
      Pattern.compile("(?:back\\(\\)|- ?1\\]) *== *'([!-~])'");

  private final ValidatorSource source;
  private final Attempt attempt;
  private final Deque<InputSpec> specs = new ArrayDeque<>();

  ConstraintRepairs(ValidatorSource source, Attempt attempt) {
    this.source = source;
    this.attempt = attempt;
  }

  /** Returns the specifications to try, those that keep the sizes first. */
  Deque<InputSpec> listRepairs() {
    if (attempt.status != Attempt.Status.REFUSED) return specs;
    List<ReadSite> latest = new ArrayList<>(attempt.sites.values());
    latest.sort(comparingLong(site -> -site.last));
    List<ReadSite> candidates = latest.subList(0, Math.min(RECENT_SITE_COUNT, latest.size()));
    boolean wantsEqual = attempt.condition.contains("==");
    for (ReadSite site : candidates) {
      if (site.kind == ReadSite.Kind.LETTERS) {
        addTexts(site);
        continue;
      }
      if (site.kind == ReadSite.Kind.LENGTH && wantsEqual) addLengths(site, latest);
      if (site.isOpen) addBounds(site);
      if (site.kind == ReadSite.Kind.LENGTH && !wantsEqual) addLengths(site, latest);
      if (site.isEdgeTarget()) addChain(site);
    }
    for (ReadSite site : candidates) {
      if (!site.isSize) SHAPES.forEach(shape -> add(site, readSpec -> readSpec.shape = shape));
    }
    if (wantsEqual) addFixedSum(candidates);
    latest.stream().filter(site -> site.isSize).limit(RECENT_SITE_COUNT).forEach(this::addSizes);
    return specs;
  }

  /**
   * Gives the whole of a required sum to the first of {@code terms}, which are listed latest first.
   */
  private void addFixedSum(List<ReadSite> terms) {
    if (terms.size() < 2
        || terms.stream().anyMatch(term -> term.kind != ReadSite.Kind.NUMBER || term.count > 1)) {
      return;
    }
    InputSpec spec = attempt.spec;
    for (ReadSite term : terms) {
      ValueStrategy shape =
          term == terms.getLast() ? ValueStrategy.LARGEST : ValueStrategy.SMALLEST;
      spec = spec.with(term.key, readSpec -> readSpec.shape = shape);
    }
    specs.addFirst(spec);
  }

  private void addTexts(ReadSite text) {
    Matcher last = LAST_CHARACTER.matcher(attempt.condition);
    if (last.find()) {
      // Brackets and operators show more faults than letters do.
      String symbols =
          String.join("", source.letters).replaceAll("\\p{Alnum}", "").replace(last.group(1), "");
      add(
          text,
          readSpec -> {
            readSpec.lastCharacter = last.group(1).charAt(0);
            if (!symbols.isEmpty()) readSpec.letters = symbols;
          });
    }
    if (attempt.condition.matches(".*is(upper|lower).*")) {
      add(text, readSpec -> readSpec.shape = ValueStrategy.CAPITALIZED);
    }
    if (attempt.condition.matches("(?i).*(count|find|insert|contains).*")) {
      add(text, readSpec -> readSpec.shape = ValueStrategy.DISTINCT);
    }
    if (attempt.condition.matches("(?i).*(count|find|contains|isupper).*")) {
      attempt.sites.values().stream()
          .filter(other -> other.kind == ReadSite.Kind.LETTERS && other.last < text.first)
          .limit(1)
          .forEach(names -> add(text, readSpec -> readSpec.sameAs = names.key));
    }
    for (long number : source.numbers) {
      boolean boundsTheKinds = attempt.condition.matches("(?i).*(distinct|uniq).*");
      if (boundsTheKinds && number < text.count) add(text, readSpec -> readSpec.distinct = number);
    }
    for (String letters :
        asList(String.join("", source.letters), "123456789", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")) {
      if (text.isOpen && !letters.isEmpty()) add(text, readSpec -> readSpec.letters = letters);
    }
  }

  private void addLengths(ReadSite length, List<ReadSite> latest) {
    latest.stream()
        .filter(other -> other != length && other.kind != ReadSite.Kind.LETTERS)
        .limit(RECENT_SITE_COUNT)
        .forEach(other -> add(length, readSpec -> readSpec.sameAs = other.key));
  }

  private void addBounds(ReadSite site) {
    for (long number : source.numbers) {
      for (long max : asList(number, number - 1)) {
        if (max < site.max) add(site, readSpec -> readSpec.max = max);
      }
    }
  }

  /**
   * Adds smaller values of {@code size}, which may have to be odd or to keep a product or a sum
   * small.
   */
  private void addSizes(ReadSite size) {
    for (long smaller : asList(size.max - 1, size.max / 2, (long) Math.sqrt(size.max))) {
      specs.add(attempt.spec.withSize(size.key, smaller));
    }
    add(size, readSpec -> readSpec.shape = ValueStrategy.SMALLEST);
    add(size, readSpec -> readSpec.shape = ValueStrategy.LARGEST);
  }

  private void addChain(ReadSite second) {
    InputSpec chain = attempt.spec.with(second.key, readSpec -> {});
    chain.readSpecs.put(second.partner, new ReadSpec(ValueStrategy.CHAIN_FROM, ReadSpec.NO_BOUND));
    chain.readSpecs.put(second.key, new ReadSpec(ValueStrategy.CHAIN_TO, ReadSpec.NO_BOUND));
    specs.add(chain);
  }

  private void add(ReadSite site, Consumer<ReadSpec> change) {
    specs.add(attempt.spec.with(site.key, change));
  }

  /**
   * Returns the specification with one size reduced, as a last resort. The first size is reduced
   * only if no other can be.
   */
  InputSpec reduceSize() {
    List<ReadSite> sites = new ArrayList<>(attempt.sites.values());
    sites.removeIf(site -> site.isUnboundedCount);
    if (sites.isEmpty()) return attempt.spec;
    return sites.stream()
        .skip(1)
        .filter(site -> site.isSize || site.kind == ReadSite.Kind.LENGTH)
        .filter(site -> site.max > 2 && site.max <= LARGEST_COUNT)
        .max(comparingLong(site -> site.max))
        .map(site -> attempt.spec.withSize(site.key, (long) Math.sqrt(site.max)))
        .orElse(attempt.spec.withSize(sites.get(0).key, sites.get(0).max / 4));
  }
}
