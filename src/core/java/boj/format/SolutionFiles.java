package boj.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The source files in a module's main directory, for mvn test and the checker alike.
 *
 * @param solutions Main.java if the user has written in it, and otherwise every other edited file
 * @param templates the files that are still the template
 */
public record SolutionFiles(List<Path> solutions, List<Path> templates) {
  public static SolutionFiles find(Path module) throws IOException {
    List<Path> solutions = new ArrayList<>();
    List<Path> templates = new ArrayList<>();
    Path directory = module.resolve("main");
    if (!Files.isDirectory(directory)) return new SolutionFiles(solutions, templates);
    try (Stream<Path> files = Files.list(directory)) {
      for (Path file : files.filter(SolutionFiles::isSource).sorted().toList()) {
        (SolutionTemplate.isUntouched(file) ? templates : solutions).add(file);
      }
    }
    Path main = directory.resolve("Main.java");
    return new SolutionFiles(solutions.contains(main) ? List.of(main) : solutions, templates);
  }

  /** Returns false for a directory, and for an editor's hidden lock or backup file. */
  public static boolean isSource(Path file) {
    String name = file.getFileName().toString();
    return SourceType.isSupported(name) && !name.startsWith(".") && Files.isRegularFile(file);
  }
}
