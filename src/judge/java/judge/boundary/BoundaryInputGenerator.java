package judge.boundary;

import static java.util.Arrays.asList;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import boj.format.Text;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Makes inputs with a validator that was built against backwards.h, in which each read writes a
 * value. Where a check of the validator's fails, it changes a choice and tries again. It goes by no
 * clock, so a specification always leads to the same attempts, and they can be cached.
 */
public final class BoundaryInputGenerator {
  public static final String HEADER = "backwards.h";

  /** Of one input, as in places.h. */
  static final long MAX_BYTES = 24_000_000;

  /** For one specification. Either takes a few seconds. */
  private static final int MAX_ATTEMPTS = 80;

  private static final long MAX_BYTES_WRITTEN = 3 * MAX_BYTES;

  /** For an open read, where the validator has no number that could be its bound. */
  private static final long USUAL_BOUND = 10;

  /** Runs the validator on a request, and returns its output of at most about {@code maxBytes}. */
  public interface BackwardsValidator {
    String run(String request, long maxBytes) throws IOException, InterruptedException;
  }

  /** The reads, as the survey found them. */
  public final List<ReadSite> sites = new ArrayList<>();

  final ValidatorSource source;

  /** The token that follows cases that have no count, such as "0" or ".". */
  Optional<String> terminator = Optional.empty();

  private final BackwardsValidator validator;
  private final long seed;

  private BoundaryInputGenerator(BackwardsValidator validator, String source, long seed) {
    this.validator = validator;
    this.source = new ValidatorSource(source);
    this.seed = seed;
  }

  /** Returns the text of each header by its name. */
  public static Map<String, String> readHeaders() {
    Map<String, String> headers = new TreeMap<>();
    for (String name : asList(HEADER, "places.h", "patterns.h")) {
      headers.put(name, Text.readResource(BoundaryInputGenerator.class, name));
    }
    return headers;
  }

  /** Analyzes the validator's reads. Returns empty if it has none. */
  public static Optional<BoundaryInputGenerator> of(
      BackwardsValidator validator, String source, long seed)
      throws IOException, InterruptedException {
    BoundaryInputGenerator generator = new BoundaryInputGenerator(validator, source, seed);
    new ReadSiteAnalyzer(generator).run();
    return generator.sites.isEmpty() ? Optional.empty() : Optional.of(generator);
  }

  public GeneratedInput generateInput(InputSpec spec) throws IOException, InterruptedException {
    if (spec.corridor.isEmpty()) return new GeneratedInput(solveConstraints(spec), this);
    // The cells are replaced, so a check that fails on them does not matter yet.
    Attempt attempt = runAttempt(spec, true);
    Corridor.Grid.find(attempt.input)
        .ifPresent(grid -> attempt.input = spec.corridor.get().drawOn(grid));
    return new GeneratedInput(attempt, this);
  }

  /** Returns the specifications of large inputs, the likeliest to show a fault first. */
  public List<InputSpec> listLargeSpecs() {
    List<InputSpec> specs = InputSpec.listLargeSpecs(sites);
    InputSpec.ofLookups(sites).ifPresent(specs::addFirst);
    if (source.mentionsContainer) specs.add(1, InputSpec.ofFillThenDrain(sites));
    return specs;
  }

  /** Names the sizes at the start of {@code input}, as in "R = 1000, C = 1000". */
  public String formatLeadingSizes(String input) {
    List<ReadSite> sizes =
        sites.stream().takeWhile(site -> site.kind == ReadSite.Kind.NUMBER && site.isSize).toList();
    String[] tokens = input.split("\\s+", sizes.size() + 1);
    return IntStream.range(0, Math.min(sizes.size(), tokens.length))
        .mapToObj(index -> sizes.get(index).name + " = " + tokens[index])
        .collect(joining(", "));
  }

  /** Returns the attempt that got furthest. */
  Attempt solveConstraints(InputSpec spec) throws IOException, InterruptedException {
    Attempt best = runAttempt(spec, false);
    long written = best.bytes;
    Set<String> tried = new HashSet<>(List.of(spec.toString()));
    Deque<InputSpec> repairs = new ConstraintRepairs(source, best).listRepairs();
    while (!best.isDone() && tried.size() < MAX_ATTEMPTS && written < MAX_BYTES_WRITTEN) {
      boolean isLastResort = repairs.isEmpty();
      InputSpec repair =
          isLastResort ? new ConstraintRepairs(source, best).reduceSize() : repairs.pop();
      if (!tried.add(repair.toString())) {
        if (isLastResort) break;
        continue;
      }
      Attempt next = runAttempt(repair, false);
      written += next.bytes;
      if (!isLastResort && !next.hasMoreProgress(best)) continue;
      repairs = new ConstraintRepairs(source, next).listRepairs();
      if (next.condition.equals(best.condition)) {
        repairs = prioritizeSimilarRepairs(repairs, best.spec, repair);
      }
      best = next;
    }
    return best;
  }

  /** Moves to the front the {@code repairs} that change the same reads as {@code helped} did. */
  private static Deque<InputSpec> prioritizeSimilarRepairs(
      Deque<InputSpec> repairs, InputSpec before, InputSpec helped) {
    Set<String> changed = helped.findChangedKeys(before);
    return repairs.stream()
        .sorted(comparing(repair -> !repair.findChangedKeys(helped).equals(changed)))
        .collect(Collectors.toCollection(ArrayDeque::new));
  }

  /**
   * Runs the validator on {@code spec}. If {@code isLenient}, it continues past a failed check.
   * places.h defines the request.
   */
  Attempt runAttempt(InputSpec spec, boolean isLenient) throws IOException, InterruptedException {
    StringBuilder request = new StringBuilder();
    request.append(31 * seed + spec.seed).append(isLenient ? " 1" : " 0");
    request.append(terminator.map(token -> " 1 " + token + " ").orElse(" 0 - "));
    request.append(source.numbers.isEmpty() ? USUAL_BOUND : source.numbers.get(0)).append('\n');
    request.append(spec.otherwise).append(" 0 0\n");
    spec.readSpecs.forEach((key, readSpec) -> {
      if (findReadSite(key).isEmpty()) request.append(key + " " + readSpec + " 0 0\n");
    });
    for (ReadSite site : sites) request.append(site.formatRequest(spec.getReadSpec(site.key)));
    Attempt attempt =
        new Attempt(
            spec, validator.run(request.toString(), spec.hasUnboundedChoice() ? MAX_BYTES : 0));
    for (ReadSite site : attempt.sites.values()) {
      if (site.name.startsWith("(")) {
        site.name = source.findVariableName(site.line).orElse(site.name);
      }
      site.isSize = findReadSite(site.key).filter(known -> known.isSize).isPresent();
      site.isUnboundedCount =
          findReadSite(site.key).filter(known -> known.isUnboundedCount).isPresent();
    }
    return attempt;
  }

  Optional<ReadSite> findReadSite(String key) {
    return sites.stream().filter(site -> site.key.equals(key)).findFirst();
  }

  /**
   * Returns whether an input starts with a number of test cases for which the statement has no
   * bound.
   */
  public boolean startsWithUnboundedCount() {
    return sites.get(0).isUnboundedCount && sites.get(0).kind == ReadSite.Kind.NUMBER;
  }

  /** Returns whether an input that starts with this number has its first size at the limit. */
  public boolean isFirstSizeLimit(long number) {
    ReadSite first = sites.get(0);
    return first.isStatedSize() && first.kind == ReadSite.Kind.NUMBER && first.bound == number;
  }
}
