package judge;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A package uses only those before it, so that each can be read without the later ones. */
class PackagesTest {
  /** The empty name is the package judge itself. */
  private static final List<String> IN_ORDER =
      List.of(
          "",
          "puyo",
          "snakes",
          "syntax",
          "model",
          "search",
          "instrument",
          "diagnosis",
          "boundary",
          "loader",
          "repair",
          "report",
          "cli");

  private static final Pattern NAME =
      Pattern.compile("(?m)^(?:package|import(?: static)?) judge(?:\\.([a-z]+))?[.;]");

  @Test
  void enforcesPackageOrder() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("java"))) {
      for (Path file : files.filter(Files::isRegularFile).collect(toList())) {
        List<Integer> ranks =
            NAME.matcher(Files.readString(file))
                .results()
                .map(name -> IN_ORDER.indexOf(Objects.toString(name.group(1), "")))
                .collect(toList());
        assertThat(ranks).as(file.toString()).allMatch(rank -> rank >= 0 && rank <= ranks.get(0));
      }
    }
  }
}
