package boj.format;

import static java.util.Comparator.comparing;

import boj.i18n.JudgeException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The paths of a repository, relative to the working directory.
 *
 * @param checkout the clone of testcase-ac, which may not exist
 */
public record RepositoryLayout(Path root, Path checkout, boolean isCheckoutConfigured) {
  /** The root is the nearest directory with testdata or the kit, or else the working directory. */
  public static RepositoryLayout locate(Map<String, String> environment) throws JudgeException {
    Path workingDirectory = Path.of("").toAbsolutePath();
    Path root =
        Stream.iterate(workingDirectory, Objects::nonNull, Path::getParent)
            .filter(path ->
                Files.isDirectory(path.resolve("testdata"))
                    || Files.exists(path.resolve("src/testkit/pom.xml")))
            .findFirst()
            .map(workingDirectory::relativize)
            .orElse(Path.of(""));
    String configured = environment.getOrDefault("TESTCASE_AC", "");
    Path checkout =
        configured.isEmpty() ? Path.of("..", "testcase-ac") : TextFile.resolvePath(configured);
    return new RepositoryLayout(root, root.resolve(checkout), !configured.isEmpty());
  }

  public Path resolveTestdata(String number) {
    return root.resolve("testdata").resolve(number);
  }

  public Path resolveModule(String number) {
    return root.resolve("src").resolve("boj" + number);
  }

  public Path resolvePublicProblem(String number) {
    return checkout.resolve("testcase").resolve("boj").resolve(number);
  }

  public boolean hasCheckout() {
    return Files.isDirectory(resolvePublicProblem(""));
  }

  /** Throws if TESTCASE_AC is set to a directory that is no clone of testcase-ac. */
  public void requireValidCheckout() throws JudgeException {
    if (isCheckoutConfigured && !hasCheckout()) {
      throw new JudgeException("error.no-checkout", checkout);
    }
  }

  public boolean isRepository() {
    return Files.isDirectory(root.resolve("src")) && Files.isDirectory(root.resolve("testdata"));
  }

  /** Returns N if {@code path} is in src/bojN or testdata/N. */
  public Optional<String> findProblemNumber(Path path) {
    Path base = root.toAbsolutePath().normalize();
    Path absolute = path.toAbsolutePath().normalize();
    if (!absolute.startsWith(base)) return Optional.empty();
    Matcher number =
        Pattern.compile("(?:src/boj|testdata/)(\\d{1,9})(?:/|$)")
            .matcher(base.relativize(absolute).toString().replace('\\', '/'));
    return number.lookingAt() ? Optional.of(number.group(1)) : Optional.empty();
  }

  /** Returns the number of each src/bojN, in increasing order. */
  public List<String> listProblemNumbers() throws IOException {
    try (Stream<Path> modules = Files.list(root.resolve("src"))) {
      return modules
          .flatMap(module -> findProblemNumber(module).stream())
          .sorted(comparing(Integer::valueOf))
          .toList();
    }
  }
}
