package judge.loader;

import boj.format.Provenance;
import boj.format.Text;
import boj.i18n.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Keeps the provenance of a problem's last counterexamples, from which they can be generated again.
 */
final class ExampleDatabase {
  private static final int MAX_EXAMPLES = 3;

  private final JuryOutputCache cache;

  ExampleDatabase(JuryOutputCache cache) {
    this.cache = cache;
  }

  /** Returns the newest first. A Boundary has only its file and specification. */
  List<Provenance> load() {
    List<Provenance> examples = new ArrayList<>();
    for (int index = 0; index < MAX_EXAMPLES; index++) {
      cache.find(getKey(index)).map(ExampleDatabase::deserialize).ifPresent(examples::add);
    }
    return examples;
  }

  void saveExample(Provenance newest) {
    List<String> entries =
        Stream.concat(Stream.of(newest), load().stream())
            .map(ExampleDatabase::serialize)
            .distinct()
            .limit(MAX_EXAMPLES)
            .toList();
    for (int index = 0; index < entries.size(); index++) {
      cache.put(getKey(index), entries.get(index));
    }
  }

  private static UUID getKey(int index) {
    return Text.computeDigest("counterexample", Integer.toString(index));
  }

  private static String serialize(Provenance provenance) {
    return switch (provenance) {
      case Provenance.Stored(String file) -> String.join("\0", "stored", file);
      case Provenance.Seeded(String file, String seed) -> String.join("\0", "seeded", file, seed);
      case Provenance.FixedGenerator(String file) -> String.join("\0", "fixed", file);
      case Provenance.Shrunk(String file, String name, String text, _) ->
          String.join("\0", "shrunk", file, name, text);
      case Provenance.Boundary boundary ->
          String.join("\0", "boundary", boundary.file(), boundary.spec());
    };
  }

  private static Provenance deserialize(String entry) {
    String[] fields = entry.split("\0", 4);
    return switch (fields[0]) {
      case "seeded" -> new Provenance.Seeded(fields[1], fields[2]);
      case "fixed" -> new Provenance.FixedGenerator(fields[1]);
      case "shrunk" -> new Provenance.Shrunk(fields[1], fields[2], fields[3]);
      case "boundary" ->
          new Provenance.Boundary(fields[1], fields[2], new Message("verbatim", ""), "");
      default -> new Provenance.Stored(fields[1]);
    };
  }
}
