package judge.cli;

import boj.format.SourceType;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import judge.model.ProblemDefinition;

/** Finds one problem's solutions in a directory, by the number or the title in their paths. */
final class SubmissionFinder extends SimpleFileVisitor<Path> {
  /** What lies beside solutions and is never one. */
  static final String NON_SOLUTION_FILES =
      "(?is).*(\\.(md|in|out|svg|patch|png|jpe?g|gif|pdf|json|xml|ya?ml|iml|class|jar|exe|o|obj|pyc|pdb|sln|vcxproj.*)"
          + "|LICENSE|README|(in|out)put\\d*\\.txt)";

  private static final String JURY_FILE_NAMES =
      "(generator|singlegen|checker|validator|testcase)([._-].*)?";

  private static final String IGNORED_DIRECTORIES =
      "(?i)\\.git|node_modules|__pycache__|site-packages|\\.?venv";
  private static final String NOT_SOURCES = "(?i)\\..*|CMakeFiles|cmake-build.*";

  private static final String OTHER_JUDGE =
      "(?is).*(leetcode|codeforces|programmers|프로그래머스|정올|jungol|sw.?expert|(?<![a-z])swea(?![a-z])).*";
  private static final String BOJ = "(?is).*(boj|b[ae]+kjoon|백준).*";

  /**
   * A member may be called Bin, so a source file in one of these is checked, and the rest ignored.
   */
  private static final String BUILD_OUTPUT = "(?i)target|build|out|bin|dist|debug|release|x64";

  /** As BOJ's are, unless it could be a year, or a month and a day. */
  private static final String NUMBER =
      "(?!20[12]\\d\\b|1[012](?:[012]\\d|3[01])(?!\\d))[1-9]\\d{3,4}(?!\\d)";

  /**
   * What stands before a problem's number, as in BOJ_2178, and not before a user's, as in kim4821.
   */
  private static final String LABELS =
      "boj|bj|b[ae]+kjoon|백준|문제|swea|main|sol|solution|prob|problem|no|[bpqgs]|[bsg][1-5]";

  /** In order of path. */
  final Set<String> found = new TreeSet<>();

  /** What lay under the problem's name and is not checked, by the key of the reason. */
  final Map<String, Set<String>> skipped = new TreeMap<>();

  private final String number;
  private final ProblemDefinition definition;
  private Path directory;

  SubmissionFinder(ProblemDefinition definition) {
    this.definition = definition;
    number = ".*(?<!\\d)" + Pattern.quote(definition.id()) + "(?!\\d).*";
  }

  /** Walks {@code top}. It follows no symbolic link except {@code top} itself. */
  void searchDirectory(Path top) throws IOException {
    directory = top;
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(directory)) {
      for (Path entry : entries) Files.walkFileTree(entry, this);
    }
  }

  @Override
  public FileVisitResult preVisitDirectory(Path below, BasicFileAttributes attributes) {
    // Windows takes a junction for a directory, and also for something other.
    if (attributes.isOther()) visitFile(below, attributes);
    boolean skip =
        attributes.isOther()
            || below.getFileName().toString().matches(IGNORED_DIRECTORIES)
            || Files.exists(below.resolve("pyvenv.cfg"))
            || Files.exists(below.resolve("conda-meta"));
    return skip ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    String name = file.getFileName().toString();
    List<String> names = listPathNames(file);
    if (name.startsWith(".")
        || name.matches(NON_SOLUTION_FILES)
        || names.stream().noneMatch(this::matchesProblem)) {
      return FileVisitResult.CONTINUE;
    }
    Path skipped = null;
    boolean isUnderBoj = name.matches(BOJ);
    int depth = 0;
    for (Path above = file.getParent();
        above != null && !above.equals(directory);
        above = above.getParent()) {
      String directoryName = names.get(++depth);
      isUnderBoj |= directoryName.matches(BOJ);
      if (directoryName.matches(NOT_SOURCES)
          || (!isUnderBoj && directoryName.matches(OTHER_JUDGE))) {
        skipped = above;
      }
    }
    if (skipped != null) {
      if (SourceType.isSupported(name)) recordSkip("skipped.directory", skipped);
    } else if (!belongsToProblem(names)
        || (names.get(0).matches(OTHER_JUDGE) && !names.get(0).matches(BOJ))) {
      recordSkip("skipped.other-problem", file);
    } else if (name.matches(JURY_FILE_NAMES)
        || definition.submissionFilter().juryFile().test(file)
        || isInProblemDirectory(file)) {
      if (SourceType.isCode(name)) recordSkip("skipped.helper", file);
    } else if (!attributes.isRegularFile()) {
      recordSkip("skipped.link", file);
    } else if (!SourceType.isSupported(name)) {
      if (names.stream().noneMatch(above -> above.matches(BUILD_OUTPUT))) {
        recordSkip("skipped.language", file);
      }
    } else {
      found.add(file.toString());
    }
    return FileVisitResult.CONTINUE;
  }

  /** Anywhere else, a member may have called a solution by such a name. */
  private static boolean isInProblemDirectory(Path file) {
    return file.getFileName().toString().matches("(?i)(correct|rejected).*")
        && Files.exists(file.resolveSibling("metadata.yaml"));
  }

  private void recordSkip(String reason, Path path) {
    skipped.computeIfAbsent(reason, key -> new TreeSet<>()).add(path.toString());
  }

  /** Keeps an unreadable file, so that its row reports the error. */
  @Override
  public FileVisitResult visitFileFailed(Path file, IOException e) {
    if (belongsToProblem(listPathNames(file))) found.add(file.toString());
    return FileVisitResult.CONTINUE;
  }

  /** Returns the names on the path, from {@code file} up to the searched directory. */
  private List<String> listPathNames(Path file) {
    // A URI has the true letters even where Java takes the system for ASCII. macOS splits Hangul.
    String path = file.toAbsolutePath().normalize().toUri().getPath();
    List<String> names = Arrays.asList(Normalizer.normalize(path, Normalizer.Form.NFKC).split("/"));
    Collections.reverse(names);
    return names.subList(0, directory.relativize(file).getNameCount() + 1);
  }

  /** The innermost name that names a problem decides. */
  private boolean belongsToProblem(List<String> names) {
    for (int i = 0; i < names.size(); i++) {
      if (names.get(i).matches(number)) return true;
      if (matchesOtherProblem(names.get(i))) return false;
      if (!matchesProblem(names.get(i))) continue;
      // "15769. PuyoPuyo" is another problem, whose files have only its title.
      String above = i + 1 < names.size() ? names.get(i + 1) : "";
      return above.matches(number) || !matchesOtherProblem(above) || !matchesProblem(above);
    }
    return false;
  }

  private boolean matchesProblem(String name) {
    return name.matches(number) || definition.submissionFilter().title().test(name);
  }

  private boolean endsWithTitle(String text) {
    return IntStream.range(0, text.length())
        .anyMatch(from ->
            definition.submissionFilter().title().test(text.substring(from))
                && !definition
                    .submissionFilter()
                    .title()
                    .test(text.substring(from, text.length() - 1)));
  }

  private boolean matchesOtherProblem(String name) {
    for (Matcher found = Pattern.compile("(?<!\\d)" + NUMBER).matcher(name); found.find(); ) {
      String before = name.substring(0, found.start()).replaceFirst("[^\\p{L}\\d]+$", "");

      if (endsWithTitle(before) || before.matches("(?i)|.*(?<!\\p{L})(" + LABELS + ")")) {
        return true;
      }
    }
    return false;
  }
}
