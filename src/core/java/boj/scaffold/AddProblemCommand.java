package boj.scaffold;

import boj.format.ProblemMetadata;
import boj.format.ProgramRole;
import boj.format.RepositoryLayout;
import boj.format.SourceType;
import boj.format.TestCaseFiles;
import boj.format.UnsupportedProblems;
import boj.i18n.JudgeException;
import boj.i18n.Terminal;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The command line of AddProblem.java. It adds a problem, and says what to do next. */
public final class AddProblemCommand {
  private static final List<String> SHIPPED = List.of("11559", "16928");

  /** A problem with fewer cases than this gets generated ones. */
  private static final int ENOUGH_CASES = 5;

  private final MessageBundle words;
  private final Path root;
  private final String number;
  private final Path testdata;

  /** Where the checker looks for the problem's public directory. */
  private final Path usual;

  private final Path checkout;

  /** The directory that is copied from, or null. */
  private final Path source;

  private AddProblemCommand(MessageBundle words, List<String> operands) throws IOException {
    this.words = words;
    RepositoryLayout layout = RepositoryLayout.locate(System.getenv());
    root = layout.root().toAbsolutePath().normalize();
    if (!Files.exists(root.resolve("src/testkit/pom.xml"))) throw words.createError("outside");
    number = operands.get(0);
    testdata = root.resolve("testdata").resolve(number);
    checkout = layout.checkout();
    if (layout.isCheckoutConfigured() && !layout.hasCheckout()) {
      throw words.createError("no-checkout", checkout);
    }
    usual = layout.resolvePublicProblem(number);
    source =
        operands.size() > 1 ? Path.of(operands.get(1)) : Files.isDirectory(usual) ? usual : null;
  }

  /** Returns the exit status. */
  public static int run(List<String> arguments) throws InterruptedException {
    List<String> operands = new ArrayList<>(arguments);
    String language = Terminal.selectLanguage(Terminal.isAttached(), Locale.getDefault());
    int flag = operands.indexOf("--lang");
    if (flag >= 0 && flag + 1 < operands.size() && operands.get(flag + 1).matches("en|ko")) {
      language = operands.remove(flag + 1);
      operands.remove(flag);
    }
    MessageBundle words = new MessageBundle(language);
    if (operands.contains("--help")) {
      words.printMessage("usage");
      return 0;
    }
    int templateFlag = operands.indexOf("--template");
    Optional<String> template = Optional.empty();
    if (templateFlag >= 0 && templateFlag + 1 < operands.size()) {
      template = Optional.of(operands.remove(templateFlag + 1));
      operands.remove(templateFlag);
    }
    if (operands.isEmpty()
        || operands.size() > 2
        || operands.contains("--template")
        || operands.contains("--lang")
        || !operands.get(0).matches("[1-9]\\d{0,8}")) {
      System.err.println(words.formatMessage("usage"));
      return 2;
    }
    try {
      new AddProblemCommand(words, operands).addProblem(template.map(Path::of));
      return 0;
    } catch (IOException | InvalidPathException e) {
      System.err.println(words.formatMessage("error", describeException(e, language)));
      return 1;
    }
  }

  private static Object describeException(Exception e, String language) {
    if (e instanceof JudgeException error) {
      return error.reason.format(Locale.forLanguageTag(language));
    }
    // The message of the library's own exceptions is only a path.
    return e.getClass() == IOException.class || e instanceof ProblemMetadata.InvalidValueException
        ? e.getMessage()
        : e;
  }

  private void addProblem(Optional<Path> template) throws IOException, InterruptedException {
    if (SHIPPED.contains(number)) throw words.createError("already-there", number);
    ScaffoldPlan addition = new ScaffoldPlan(words, root, number);
    boolean isNew;
    // Two adds at once would each write a pom.xml that lacks the other's module. The lock is on a
    // byte past the file's end, so that Maven can still read it on Windows.
    try (FileChannel file =
        FileChannel.open(root.resolve("src/testkit/pom.xml"), StandardOpenOption.WRITE)) {
      file.lock(Integer.MAX_VALUE, 1, false);
      isNew = addition.write(source, template);
    }
    boolean isJudged =
        !ProblemMetadata.of(List.of(testdata)).needsChecker()
            || !ProgramRole.CHECKER.findIn(List.of(testdata)).isEmpty();
    boolean hasReference = hasReference(testdata) || (source != null && hasReference(source));
    boolean wantsCases = hasReference && isJudged && countCases() < ENOUGH_CASES;
    if (!isNew && !wantsCases) throw words.createError("already-there", number);
    if (isNew) words.printMessage("added", number);
    if (addition.copied > 0) words.printMessage("copied", addition.copied);
    for (String name : addition.kept) words.printMessage("kept", "testdata/" + number + "/" + name);
    Optional<String> unsupported = UnsupportedProblems.findReason(checkout, number);
    if (unsupported.isPresent()) {
      words.printMessage(
          unsupported.get().equals("interactive") ? "interactive" : "unsupported",
          number,
          unsupported.get());
      return;
    }
    if (!hasReference) {
      words.printMessage(
          source == null
              ? "no-directory"
              : !ProgramRole.REFERENCE.findIn(List.of(source)).isEmpty()
                  ? "other-language"
                  : "no-solution");
    }
    if (!isJudged) words.printMessage("no-checker", number);
    JudgeLauncher checker = new JudgeLauncher(words, root);
    if (wantsCases) {
      checker.exportCases(
          isCustomSource() ? source.toAbsolutePath().toString() : number, "testdata/" + number);
    }
    if (!hasSample()) words.printMessage("no-sample");
    printNextSteps(hasReference, checker, addition.solution);
  }

  private static boolean hasReference(Path directory) throws IOException {
    return ProgramRole.REFERENCE.findIn(List.of(directory)).stream()
        .anyMatch(file -> SourceType.isSupported(file.toString()));
  }

  private boolean hasSample() throws IOException {
    return TestCaseFiles.listCases(testdata).stream().anyMatch(c -> c.name.startsWith("sample"));
  }

  private long countCases() throws IOException {
    return TestCaseFiles.listCases(testdata).stream()
        .filter(c -> c.getInputFile().isPresent() && c.getAnswerFile().isPresent())
        .count();
  }

  private boolean isCustomSource() throws IOException {
    return source != null && (!Files.exists(usual) || !Files.isSameFile(source, usual));
  }

  private void printNextSteps(boolean hasReference, JudgeLauncher checker, Path solution)
      throws IOException {
    words.printMessage("next");
    if (source == null && !Files.isDirectory(usual.getParent())) printStep("step.clone");
    if (!hasReference && !isCustomSource() && Files.isDirectory(usual.getParent())) {
      printStep("step.pull", checkout);
    }
    if (!checker.isBuilt()) printStep("step.build");
    if (!hasSample()) printStep("step.sample", number);
    printStep("step.write", root.relativize(solution).toString().replace('\\', '/'));
    if (!Files.exists(testdata.resolve("metadata.yaml"))) printStep("step.limits", number);
    if (!hasReference) printStep(source == null ? "step.programs" : "step.solution", number);
    printStep("step.test", number);
    if (isCustomSource()) printStep("step.elsewhere", source);
    printStep("step.check", number);
  }

  private void printStep(String key, Object... values) {
    System.out.println("  - " + words.formatMessage(key, values));
  }
}
