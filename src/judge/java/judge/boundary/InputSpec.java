package judge.boundary;

import static java.util.Arrays.asList;
import static java.util.stream.Collectors.toSet;
import static judge.boundary.ValueStrategy.ALTERNATING;
import static judge.boundary.ValueStrategy.CHAIN_FROM;
import static judge.boundary.ValueStrategy.FALLING;
import static judge.boundary.ValueStrategy.LARGEST;
import static judge.boundary.ValueStrategy.MIDDLE;
import static judge.boundary.ValueStrategy.RANDOM;
import static judge.boundary.ValueStrategy.RISING;
import static judge.boundary.ValueStrategy.SMALLEST;
import static judge.boundary.ValueStrategy.STAR_FROM;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** What to choose at each read, for one input. */
public final class InputSpec {
  /** Sizes that still give an input which can be followed by hand. */
  private static final int[] SMALL_SIZES = {2, 3, 5, 8};

  /** Values that are small too, so that many of them are equal. */
  private static final int SMALL_VALUE = 9;

  final Map<String, ReadSpec> readSpecs = new LinkedHashMap<>();

  /** For a read that the first, small attempt did not come to. */
  final ReadSpec otherwise;

  final long seed;

  /** Replaces the cells of the grid that the reads give. */
  Optional<Corridor> corridor = Optional.empty();

  InputSpec(ReadSpec otherwise, long seed) {
    this.otherwise = otherwise;
    this.seed = seed;
  }

  /** Parses the result of toString. */
  public static InputSpec parse(String text) {
    String[] parts = text.split("\t");
    InputSpec spec = new InputSpec(ReadSpec.parse(parts[1]), Long.parseLong(parts[0]));
    if (parts.length % 2 == 1) spec.corridor = Optional.of(Corridor.parse(parts[parts.length - 1]));
    for (int i = 2; i + 1 < parts.length; i += 2) {
      spec.readSpecs.put(parts[i], ReadSpec.parse(parts[i + 1]));
    }
    return spec;
  }

  /**
   * The sizes take their choices in turn, and the last one serves the rest. Edges are the reads
   * that come in pairs, and with a null shape they are values like any other.
   */
  private static InputSpec of(
      List<ReadSite> sites, ValueStrategy edges, ReadSpec values, ReadSpec... sizes) {
    InputSpec spec = new InputSpec(values, (Arrays.toString(sizes) + edges + values).hashCode());
    int size = 0;
    for (ReadSite site : sites) {
      ReadSpec readSpec = values;
      if (site.isUnboundedCount) {
        readSpec = sizes[0];
      } else if (site.isSize) {
        readSpec = sizes[Math.min(size++, sizes.length - 1)];
      } else if (site.kind == ReadSite.Kind.LENGTH) {
        // A small input has short words too.
        readSpec =
            (values.shape == ALTERNATING ? createUnboundedSpec(LARGEST) : values)
                .withMaximum(sizes[sizes.length - 1].max);
      } else if (edges != null && site.isEdgeTarget()) {
        spec.readSpecs.put(site.partner, createUnboundedSpec(edges));
        readSpec =
            createUnboundedSpec(
                edges == CHAIN_FROM
                    ? ValueStrategy.CHAIN_TO
                    : edges == STAR_FROM ? ValueStrategy.STAR_TO : ValueStrategy.CYCLE_TO);
      }
      spec.readSpecs.put(site.key, readSpec);
    }
    return spec;
  }

  private static ReadSpec createUnboundedSpec(ValueStrategy shape) {
    return new ReadSpec(shape, ReadSpec.NO_BOUND);
  }

  /** Returns the specifications of small inputs, in increasing size. */
  public static List<InputSpec> listSmallSpecs(List<ReadSite> sites) {
    List<InputSpec> specs = new ArrayList<>();
    for (ValueStrategy shape : asList(SMALLEST, LARGEST, RANDOM)) {
      specs.add(
          of(sites, null, createUnboundedSpec(shape), new ReadSpec(SMALLEST, SMALL_SIZES[0])));
    }
    for (int max : SMALL_SIZES) {
      ReadSpec size = new ReadSpec(LARGEST, max);
      ReadSpec some = new ReadSpec(RANDOM, max);
      for (ValueStrategy shape : asList(SMALLEST, LARGEST, RANDOM, RISING, FALLING)) {
        specs.add(of(sites, null, createUnboundedSpec(shape), size, some));
      }
      specs.add(of(sites, CHAIN_FROM, createUnboundedSpec(LARGEST), size));
      specs.add(of(sites, null, new ReadSpec(RANDOM, SMALL_VALUE), size));
      specs.add(of(sites, null, new ReadSpec(RANDOM, SMALL_VALUE), some, size));
    }
    return specs;
  }

  /** The likeliest to show a fault come first, since a slow program may not get them all. */
  public static List<InputSpec> listLargeSpecs(List<ReadSite> sites) {
    ReadSpec max = createUnboundedSpec(LARGEST);
    ReadSpec min = createUnboundedSpec(SMALLEST);
    ReadSpec random = createUnboundedSpec(RANDOM);
    List<InputSpec> specs = new ArrayList<>();
    for (ReadSpec values : asList(random, max, min)) specs.add(of(sites, null, values, max));
    if (sites.stream().anyMatch(ReadSite::isEdgeTarget)) {
      long vertices =
          sites.stream()
              .filter(ReadSite::isStatedSize)
              .mapToLong(size -> size.bound)
              .findFirst()
              .orElse(2);
      // A third size of a graph is mostly the vertex to start from.
      specs.add(of(sites, CHAIN_FROM, max, max, max.withMaximum(vertices - 1), min));
      if (sites.stream()
              .filter(site -> !site.partner.equals("-"))
              .dropWhile(site -> site.isSize)
              .count()
          > 1) specs.add(ofQueriedPath(sites, vertices));
      specs.add(of(sites, ALTERNATING, min, max, max, min));
    }
    if (sites.stream().anyMatch(site -> site.kind == ReadSite.Kind.LETTERS)) {
      // The later texts are the two letters, so that the first nests or repeats them.
      specs.add(
          of(sites, null, createUnboundedSpec(ValueStrategy.NESTED), max, max.withMaximum(2)));
      specs.add(of(sites, null, createUnboundedSpec(ALTERNATING), max));
    }
    Collections.addAll(
        specs,
        of(sites, null, random, max, createUnboundedSpec(MIDDLE)),
        of(sites, null, max, max, min),
        of(sites, CHAIN_FROM, min, createUnboundedSpec(ValueStrategy.SIXTEENTH), max),
        of(sites, CHAIN_FROM, createUnboundedSpec(RISING), max),
        of(sites, STAR_FROM, createUnboundedSpec(FALLING), max),
        of(sites, null, random, min, max),
        of(sites, null, max, min, max),
        of(sites, CHAIN_FROM, max, createUnboundedSpec(MIDDLE)),
        of(sites, null, random, random));
    return specs;
  }

  /**
   * Returns random values, with the first size at most {@code firstSize} and the others at most
   * {@code otherSizes}.
   */
  static InputSpec ofRandomValues(List<ReadSite> sites, long firstSize, long otherSizes) {
    InputSpec spec =
        of(
            sites,
            null,
            createUnboundedSpec(RANDOM),
            new ReadSpec(LARGEST, firstSize),
            new ReadSpec(LARGEST, otherSizes));
    for (ReadSite site : sites) {
      if (site.kind == ReadSite.Kind.LENGTH) {
        spec.readSpecs.put(site.key, new ReadSpec(LARGEST, otherSizes));
      }
    }
    return spec;
  }

  /**
   * Returns many distinct names and then lookups of them, if the validator reads two lists of
   * texts.
   */
  static Optional<InputSpec> ofLookups(List<ReadSite> sites) {
    List<ReadSite> texts =
        sites.stream()
            .filter(site ->
                site.kind == ReadSite.Kind.LETTERS && site.count > 1 && site.words.isEmpty())
            .toList();
    if (texts.size() < 2 || texts.getFirst().last > texts.getLast().first) return Optional.empty();
    return Optional.of(
        of(sites, null, createUnboundedSpec(RANDOM), createUnboundedSpec(LARGEST))
            .with(texts.getFirst().key, readSpec -> readSpec.shape = ValueStrategy.DISTINCT)
            .with(texts.getLast().key, readSpec -> readSpec.sameAs = texts.getFirst().key));
  }

  /** Returns commands that first fill a queue, a stack or a heap, and then drain it. */
  static InputSpec ofFillThenDrain(List<ReadSite> sites) {
    return of(
        sites,
        null,
        createUnboundedSpec(ValueStrategy.FILL_THEN_DRAIN),
        createUnboundedSpec(LARGEST));
  }

  /** Returns one path through every vertex, with each later pair of vertices at its two ends. */
  private static InputSpec ofQueriedPath(List<ReadSite> sites, long vertexCount) {
    ReadSpec max = createUnboundedSpec(LARGEST);
    InputSpec spec = of(sites, CHAIN_FROM, max, max, max.withMaximum(vertexCount - 1), max);
    sites.stream()
        .dropWhile(site -> !site.isEdgeTarget())
        .skip(1)
        .filter(site -> !site.partner.equals("-"))
        .forEach(target -> {
          spec.readSpecs.put(target.partner, createUnboundedSpec(SMALLEST));
          spec.readSpecs.put(target.key, max);
        });
    return spec;
  }

  /** Returns a copy with the row lengths and the letters that {@code solved} has found. */
  InputSpec withTextFormatOf(InputSpec solved) {
    InputSpec spec = this;
    for (Map.Entry<String, ReadSpec> entry : solved.readSpecs.entrySet()) {
      spec =
          spec.with(
              entry.getKey(),
              readSpec -> {
                readSpec.sameAs = entry.getValue().sameAs;
                readSpec.letters = entry.getValue().letters;
              });
    }
    return spec;
  }

  InputSpec withCorridor(Corridor corridor) {
    InputSpec other = new InputSpec(otherwise, seed);
    other.readSpecs.putAll(readSpecs);
    other.corridor = Optional.of(corridor);
    return other;
  }

  /** Returns a copy in which no size exceeds {@code max}. */
  public InputSpec withMaxSize(List<ReadSite> sites, long max) {
    InputSpec spec = this;
    for (ReadSite site : sites) {
      if (site.isSize) {
        spec = spec.with(site.key, readSpec -> readSpec.max = Math.min(readSpec.max, max));
      }
    }
    return spec;
  }

  InputSpec withSize(String key, long size) {
    return with(key, readSpec -> readSpec.shape = LARGEST)
        .with(key, readSpec -> readSpec.max = size);
  }

  InputSpec with(String key, Consumer<ReadSpec> change) {
    InputSpec other = new InputSpec(otherwise, seed);
    other.readSpecs.putAll(readSpecs);
    other.readSpecs.put(key, getReadSpec(key).with(change));
    return other;
  }

  /** Returns the keys of the reads at which the two differ. */
  Set<String> findChangedKeys(InputSpec other) {
    return readSpecs.keySet().stream()
        .filter(key -> getReadSpec(key) != other.getReadSpec(key))
        .collect(toSet());
  }

  /** Returns whether the input may be as large as the validator allows. */
  boolean hasUnboundedChoice() {
    return readSpecs.values().stream()
        .anyMatch(readSpec -> readSpec.shape != SMALLEST && readSpec.max > SMALL_VALUE);
  }

  ReadSpec getReadSpec(String key) {
    return readSpecs.getOrDefault(key, otherwise);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(seed + "\t" + otherwise);
    readSpecs.forEach(
        (key, readSpec) -> text.append('\t').append(key).append('\t').append(readSpec));
    corridor.ifPresent(each -> text.append('\t').append(each));
    return text.toString();
  }
}
