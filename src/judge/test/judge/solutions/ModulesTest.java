package judge.solutions;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import testkit.Repository;

/**
 * Maven passes over a directory that is no module, so a wrong solution there would go unnoticed.
 */
class ModulesTest {
  @Test
  void registersEverySolutionAsModule() throws IOException {
    List<String> missing = listMissingModules(Repository.getRoot());
    if (missing.isEmpty()) return;
    throw new AssertionError("a solution is not tested:\n" + String.join("\n", missing));
  }

  @Test
  void detectsUnregisteredDirectory(@TempDir Path root) throws IOException {
    Files.writeString(
        root.resolve("pom.xml"), "<module>src/boj1</module> <!-- <module>src/boj2</module> -->");
    for (String directory : List.of("boj1/main", "boj2/main", "boj3/target")) {
      Files.createDirectories(root.resolve("src").resolve(directory));
    }
    assertThat(listMissingModules(root))
        .singleElement()
        .asString()
        .contains("<module>src/boj2</module>");
  }

  private static List<String> listMissingModules(Path root) throws IOException {
    String pom =
        Files.readString(root.resolve("pom.xml"), ISO_8859_1).replaceAll("(?s)<!--.*?-->|\\s", "");
    List<String> lines = new ArrayList<>();
    try (DirectoryStream<Path> directories =
        Files.newDirectoryStream(root.resolve("src"), "boj[0-9]*")) {
      for (Path directory : directories) {
        String name = directory.getFileName().toString();
        String line = "<module>src/" + name + "</module>";
        if (pom.contains(line) || !hasSourceFiles(directory)) continue;
        String command = "java src/testkit/AddProblem.java " + name.substring("boj".length());
        lines.add("add " + line + " to pom.xml, or run " + command);
      }
    }
    return lines;
  }

  /** A switch to another branch leaves the ignored directory target behind. */
  private static boolean hasSourceFiles(Path directory) throws IOException {
    if (!Files.isDirectory(directory)) return false;
    try (Stream<Path> files = Files.list(directory)) {
      return files.anyMatch(file -> !file.endsWith("target"));
    }
  }
}
