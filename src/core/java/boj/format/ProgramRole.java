package boj.format;

import static java.util.Comparator.comparing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The role of a problem's program, which the start of its file name gives. */
public enum ProgramRole {
  REFERENCE("correct"),
  GENERATOR("generator"),
  FIXED_GENERATOR("singlegen"),
  CHECKER("checker"),
  VALIDATOR("validator"),
  REJECTED("rejected");

  public final String prefix;

  ProgramRole(String prefix) {
    this.prefix = prefix;
  }

  public boolean matches(Path file) {
    String name = file.getFileName().toString();
    return SourceType.isCode(name) && name.regionMatches(true, 0, prefix, 0, prefix.length());
  }

  /** Returns the programs with this role in {@code directories}, the preferred one first. */
  public List<Path> findIn(List<Path> directories) throws IOException {
    Comparator<Path> byName = comparing(file -> file.getFileName().toString());
    List<Path> programs = new ArrayList<>();
    for (Path directory : directories) {
      try (Stream<Path> files = Files.list(directory)) {
        files
            .filter(file -> matches(file) && Files.isRegularFile(file))
            .sorted(this == CHECKER ? orderCheckers().thenComparing(byName) : byName)
            .forEach(programs::add);
      }
    }
    return programs;
  }

  /** The plain name comes first, and then Java, which needs no other tool, and C++. */
  private static Comparator<Path> orderCheckers() {
    return comparing((Path file) -> !file.getFileName().toString().matches("(?i)checker\\.\\w+"))
        .thenComparing(file -> !SourceType.JAVA.matches(file.toString()))
        .thenComparing(file -> !SourceType.CPP.matches(file.toString()));
  }
}
