package boj.jury;

import static java.util.Comparator.comparing;

import boj.format.ProblemMetadata;
import boj.format.ProgramRole;
import boj.format.RepositoryLayout;
import boj.format.ResourceLimits;
import boj.format.SourceType;
import boj.format.TestCaseFiles;
import boj.format.Testlib;
import boj.format.TextFile;
import boj.format.UnsupportedProblems;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import boj.language.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of a problem, in testcase.ac's layout, where each name says the file's job. */
public final class ProblemPackage {
  /** Roomy, for a directory that gives none, so that no reference solution fails by a guess. */
  private static final int UNSTATED_MILLIS = 5000;

  private static final int UNSTATED_MB = 1024;

  /** A program that finds a local input.txt often reads it in place of stdin. */
  private static final String NEVER_USED = "(?is)\\..*|(in|out)put\\d*\\.txt";

  /** The user's own comes before the public one. */
  public final List<Path> paths;

  /** Where the user would add a file. */
  public final Path home;

  /** The public checkout, or where it would be. */
  private final Path checkout;

  private final boolean isByNumber;
  private final Map<ProgramRole, List<Path>> programsByRole = new EnumMap<>(ProgramRole.class);

  public final ProblemMetadata metadata;
  public final ResourceLimits limits;

  /** The source files that have a job, or that one of those uses. */
  public final Set<Path> ownPrograms = new TreeSet<>();

  private final List<Path> files = new ArrayList<>();

  private ProblemPackage(
      Path home, List<Path> paths, Path checkout, boolean isByNumber, Optional<Path> reference)
      throws IOException {
    this.isByNumber = isByNumber;
    this.checkout = checkout;
    this.home = home;
    this.paths = paths;
    metadata = ProblemMetadata.of(paths);
    limits = metadata.getLimits(UNSTATED_MILLIS, UNSTATED_MB);
    for (Path path : paths) {
      try (Stream<Path> all = Files.list(path)) {
        all.filter(Files::isRegularFile)
            .sorted(comparing(ProblemPackage::getFileName))
            .forEach(files::add);
      }
    }
    for (ProgramRole role : ProgramRole.values()) {
      programsByRole.put(
          role,
          role == ProgramRole.REFERENCE && reference.isPresent()
              ? List.of(reference.get())
              : role.findIn(paths));
      for (Path program : listPrograms(role)) {
        ownPrograms.add(program);
        ownPrograms.addAll(findDependencies(program, TextFile.readNormalized(program)));
      }
    }
  }

  /**
   * A number means testdata/NUMBER and the public directory together, and a path that directory
   * alone.
   */
  public static ProblemPackage find(String typed, RepositoryLayout layout) throws IOException {
    if (!typed.matches("\\d+")) {
      Path path = TextFile.resolvePath(typed);
      if (!Files.isDirectory(path)) throw new JudgeException("error.no-problem", typed);
      return of(path, layout);
    }
    layout.requireValidCheckout();
    Path home = layout.resolveTestdata(typed);
    Optional<String> unsupported = UnsupportedProblems.findReason(layout.checkout(), typed);
    if (unsupported.isPresent() && TestCaseFiles.listCases(home).isEmpty()) {
      String key =
          unsupported.get().equals("interactive") ? "error.interactive" : "error.unsupported";
      throw new JudgeException(key, typed, unsupported.get());
    }
    List<Path> paths =
        Stream.of(home, layout.resolvePublicProblem(typed)).filter(Files::isDirectory).toList();
    if (paths.isEmpty()) {
      throw new JudgeException("error.no-number", typed, adviseCloneOrPull(layout.checkout()));
    }
    return new ProblemPackage(home, paths, layout.checkout(), true, Optional.empty());
  }

  public static ProblemPackage of(Path directory, RepositoryLayout layout) throws IOException {
    return new ProblemPackage(
        directory, List.of(directory), layout.checkout(), false, Optional.empty());
  }

  /** Returns this problem with {@code file} as its only reference solution. */
  public ProblemPackage withReference(Path file) throws IOException {
    if (!Files.isRegularFile(file)) throw new JudgeException("error.no-file", file);
    return new ProblemPackage(
        home, paths, checkout, isByNumber, Optional.of(file.toAbsolutePath()));
  }

  private static Message adviseCloneOrPull(Path checkout) {
    return Files.isDirectory(checkout)
        ? new Message("about.pull", checkout)
        : new Message("about.no-checkout");
  }

  /** What would give this problem more inputs. */
  public Message adviseMoreInputs() {
    boolean mayBePublic = isByNumber && !Files.isDirectory(checkout);
    return mayBePublic
        ? adviseCloneOrPull(checkout)
        : new Message("sentences", adviseUpdate(), new Message("summary.more", home));
  }

  /**
   * Returns advice to update the clone if that may add a reference solution, or an empty message.
   */
  public Message adviseUpdate() {
    boolean isPublic = isByNumber && Files.isDirectory(checkout);
    return isPublic && listPrograms(ProgramRole.REFERENCE).isEmpty()
        ? adviseCloneOrPull(checkout)
        : new Message("verbatim", "");
  }

  static String getFileName(Path file) {
    return file.getFileName().toString();
  }

  /** Its name, or its path if the user's directory has a file of that name too. */
  public String getLabel(Path file) {
    boolean isHidden =
        files.contains(file)
            && !file.startsWith(paths.get(0))
            && files.contains(paths.get(0).resolve(file.getFileName()));
    return isHidden ? file.toString() : getFileName(file);
  }

  public List<Path> listPrograms(ProgramRole role) {
    return programsByRole.get(role);
  }

  private List<Path> listSourceFiles() {
    return files.stream().filter(file -> SourceType.isCode(getFileName(file))).toList();
  }

  /**
   * Returns whether {@code file} is in a clone of testcase-ac, where no reference is a brute force.
   */
  public boolean isPublic(Path file) {
    return file.toAbsolutePath().getParent().resolveSibling("").endsWith("testcase/boj");
  }

  public boolean isJuryFile(Path file) {
    Path whole = file.toAbsolutePath().normalize();
    return ownPrograms.stream().anyMatch(own -> own.toAbsolutePath().normalize().equals(whole));
  }

  /**
   * Returns the source files that may have been meant for a job, by name, with what to do about
   * each.
   */
  public Map<String, Message> listIgnoredPrograms() {
    Map<String, Message> ignored = new TreeMap<>();
    boolean lacksOne =
        listPrograms(ProgramRole.GENERATOR).isEmpty()
            || listPrograms(ProgramRole.REFERENCE).isEmpty();
    for (Path file : listSourceFiles()) {
      if (isJuryFile(file) || ProgramRole.REFERENCE.matches(file)) continue;
      Optional<ProgramRole> task = inferRole(file);
      if (task.isPresent()) {
        String name = task.get().prefix + getFileName(file).replaceFirst(".*\\.", ".");
        ignored.put(getLabel(file), new Message("jury.misnamed", name));
      } else if (lacksOne) {
        ignored.put(getLabel(file), new Message("jury.no-job"));
      }
    }
    return ignored;
  }

  /** Returns the role that a name such as gen.py or brute.py suggests. */
  private static Optional<ProgramRole> inferRole(Path file) {
    if (getFileName(file).matches("(?is)gen.*")) return Optional.of(ProgramRole.GENERATOR);
    return Optional.of(ProgramRole.REFERENCE)
        .filter(task -> getFileName(file).matches("(?is)(brute|naive|slow).*"));
  }

  /** Throws if a job is left undone only for the name of a file. */
  public void requireRoleNames() throws JudgeException {
    List<Message> misnamed = new ArrayList<>();
    for (Path file : listSourceFiles()) {
      if (!isJuryFile(file)
          && inferRole(file).filter(task -> listPrograms(task).isEmpty()).isPresent()) {
        misnamed.add(
            new Message("skipped.file", getLabel(file), listIgnoredPrograms().get(getLabel(file))));
      }
    }
    if (!misnamed.isEmpty()) throw new JudgeException("error.unearned", Message.join(misnamed));
  }

  /** Many titles are part of others, so no letter may stand before it, and only an ending after. */
  public boolean matchesTitle(String name) {
    if (metadata.getTitle().isEmpty()) return false;
    String spaces = "[\\s\\p{Z}_]";
    String title = Normalizer.normalize(metadata.getTitle().get(), Normalizer.Form.NFKC);
    String pattern =
        "(?iu)(.*\\P{L})?" + Pattern.quote(title.replaceAll(spaces, "")) + "(\\.\\w+)?";
    return name.replaceAll(spaces, "").matches(pattern);
  }

  /** Returns the case in the file {@code name}, or else the stored case of that name. */
  public TestCaseFiles findCase(String name) throws IOException {
    List<Path> sites = new ArrayList<>(List.of(TextFile.resolvePath(name)));
    for (Path path : paths) {
      Collections.addAll(sites, path.resolve(name), path.resolve(name + ".in"));
    }
    Optional<Path> file = sites.stream().filter(Files::isRegularFile).findFirst();
    return TestCaseFiles.of(file.orElseThrow(() -> new JudgeException("error.no-file", name)));
  }

  /** Returns whether the time limit or the memory limit is only assumed. */
  public boolean lacksLimit() {
    ResourceLimits stated = metadata.getLimits(0, 0);
    return stated.millis == 0 || stated.memoryMb == 0;
  }

  public List<TestCaseFiles> listStoredCases() throws IOException {
    List<TestCaseFiles> cases = new ArrayList<>();
    for (Path path : paths) cases.addAll(TestCaseFiles.listCases(path));
    cases.removeIf(c -> c.getInputFile().isEmpty());
    return cases;
  }

  /** Returns the files beside or below {@code program} that it names, directly or transitively. */
  Set<Path> findDependencies(Path program, String text) throws IOException {
    List<Path> candidates;
    try (Stream<Path> siblings = Files.list(program.getParent())) {
      candidates = new ArrayList<>(siblings.filter(file -> !file.equals(program)).toList());
    }
    candidates.removeIf(file -> getFileName(file).matches(NEVER_USED));
    Testlib.find(program.getParent(), checkout).ifPresent(candidates::add);
    Set<Path> used = new TreeSet<>();
    Deque<String> texts = new ArrayDeque<>(List.of(text));
    while (!texts.isEmpty()) {
      String user = texts.pop();
      for (Path candidate : candidates) {
        if (!createReferencePattern(candidate, getFileName(program)).matcher(user).find()) continue;
        try (Stream<Path> tree = Files.walk(candidate)) {
          for (Path file : tree.filter(Files::isRegularFile).toList()) {
            if (used.add(file) && isSourceOrHeader(file) && !file.endsWith(Testlib.HEADER)) {
              texts.push(TextFile.readNormalized(file));
            }
          }
        }
      }
    }
    return used;
  }

  static boolean isSourceOrHeader(Path file) {
    return SourceType.isSupported(getFileName(file))
        || getFileName(file).matches("(?is).*\\.(h|hpp)");
  }

  private static Pattern createReferencePattern(Path file, String program) {
    String name = getFileName(file);
    if (!isSourceOrHeader(file)) {
      String literal = "[\"'`/]" + Pattern.quote(name) + "[\"'`/]";
      return Pattern.compile(
          Files.isDirectory(file)
              ? literal + "|(import|from) +" + Pattern.quote(name) + "\\b"
              : literal);
    }
    Language language = Language.of(program);
    String stem = Pattern.quote(name.replaceFirst("\\.[^.]*$", ""));
    if (language.isNative()) {
      return Pattern.compile("include\\s*[<\"](\\./)?" + Pattern.quote(name));
    }
    // Many Java programs call their own class Main.
    boolean isCode =
        SourceType.isSupported(name) && Language.of(name) == language && !name.equals("Main.java");
    if (!isCode) return Pattern.compile("(?!)");
    String lead = language == Language.JAVA ? "" : "(import|from|require)\\b.*";
    return Pattern.compile(lead + "\\b" + stem + "\\b");
  }
}
