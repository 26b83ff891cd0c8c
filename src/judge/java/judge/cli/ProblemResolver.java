package judge.cli;

import boj.format.TestCaseFiles;
import boj.format.Text;
import boj.format.TextFile;
import boj.i18n.InvalidInputException;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import boj.jury.ProblemPackage;
import java.io.IOException;
import java.nio.file.Files;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import judge.Bundled;
import judge.Case;
import judge.Problem;
import judge.loader.BuiltinProblemLoader;
import judge.loader.PackageProblemLoader;
import judge.model.ProblemDefinition;

/** Turns the options into the inputs of a check. */
final class ProblemResolver {
  private ProblemResolver() {}

  static ProblemDefinition loadProblem(String typed, Invocation invocation) throws IOException {
    Options options = invocation.options();
    Optional<Problem> builtin = findBuiltin(typed);
    if (builtin.isPresent()) {
      if (options.reference != null) throw new JudgeException("usage.builtin-reference", typed);
      return loadBuiltin(builtin.get(), options, invocation.clock());
    }
    ProblemPackage files = ProblemPackage.find(typed, invocation.layout());
    if (options.reference != null) {
      files = files.withReference(TextFile.resolvePath(options.reference));
    }
    List<TestCaseFiles> extraCases = new ArrayList<>();
    if (options.cases != null) extraCases.addAll(listCaseFiles(options.cases));
    if (options.input != null) extraCases.add(files.findCase(options.input));
    PackageProblemLoader.Purpose purpose =
        options.watch
            ? PackageProblemLoader.Purpose.WATCH
            : options.store != null
                ? PackageProblemLoader.Purpose.EXPORT
                : PackageProblemLoader.Purpose.CHECK;
    PackageProblemLoader.Selection selection =
        new PackageProblemLoader.Selection(
            extraCases,
            options.input == null,
            Optional.ofNullable(options.random),
            options.seed,
            purpose);
    return PackageProblemLoader.load(files, selection, invocation.cache(), invocation.clock());
  }

  static Optional<Problem> findBuiltin(String typed) {
    for (Problem problem : Problem.all()) {
      if (problem.id().equals(typed)) return Optional.of(problem);
    }
    return Optional.empty();
  }

  private static ProblemDefinition loadBuiltin(
      Problem problem, Options options, InstantSource clock) throws IOException {
    List<Case> bundled = Bundled.cases(problem);
    BuiltinProblemLoader loader = new BuiltinProblemLoader(problem, bundled, clock);
    if (options.input != null) {
      return loader.load(
          List.of(loadSingleCase(problem, bundled, options.input)), options.seed, Optional.of(0));
    }
    List<Case> fixed = new ArrayList<>();
    if (options.cases != null) fixed.addAll(readCases(problem, options.cases));
    fixed.addAll(bundled);
    return loader.load(fixed, options.seed, Optional.ofNullable(options.random));
  }

  /** Returns the case in the file {@code name}, or else the bundled case of that name. */
  private static Case loadSingleCase(Problem problem, List<Case> bundled, String name)
      throws JudgeException {
    if (!Files.exists(TextFile.resolvePath(name))) {
      for (Case c : bundled) {
        if (c.name.equals(name)) return c;
      }
    }
    return readCase(problem, name);
  }

  /** Returns the cases of --cases. */
  private static List<TestCaseFiles> listCaseFiles(String directory) throws IOException {
    if (!Files.isDirectory(TextFile.resolvePath(directory))) {
      throw new JudgeException("error.no-directory", directory);
    }
    List<TestCaseFiles> cases = TestCaseFiles.listCases(TextFile.resolvePath(directory));
    cases.removeIf(c -> c.getInputFile().isEmpty());
    if (cases.isEmpty()) throw new JudgeException("error.no-cases", directory);
    return cases;
  }

  private static List<Case> readCases(Problem problem, String directory) throws IOException {
    List<Case> cases = new ArrayList<>();
    for (TestCaseFiles file : listCaseFiles(directory)) {
      Case c = readCase(problem, file.getInputFile().get().toString());
      if (file.getAnswerFile().isPresent()) {
        requireSameAnswer(c, file.getAnswerFile().get().toString());
      }
      cases.add(c);
    }
    return cases;
  }

  private static void requireSameAnswer(Case c, String out) throws JudgeException {
    String answer = Text.normalizeSpaces(new TextFile(out).text);
    Object shown =
        answer.isEmpty() ? new Message("actual.nothing") : Text.abbreviateMiddle(answer, 20);
    if (!c.accepts(answer)) throw new JudgeException("error.answer", out, shown, c.expected);
  }

  private static Case readCase(Problem problem, String path) throws JudgeException {
    TextFile file = new TextFile(path);
    try {
      String input = problem.tidy(file.text);
      problem.validate(input);
      return problem.caseOf(file.name, input);
    } catch (InvalidInputException e) {
      throw new JudgeException(
          "error.invalid", path, e.mapLineNumber(line -> findOriginalLine(problem, file, line)));
    }
  }

  /** Returns the line of the user's file in which a line of the tidied input begins. */
  private static int findOriginalLine(Problem problem, TextFile file, int tidied) {
    List<String> lines = Arrays.asList(file.text.split("\r\n|\r|\n"));
    for (int line = 1; line < lines.size(); line++) {
      String head = String.join("\n", lines.subList(0, line));
      if (Text.normalizeSpaces(head.replace(',', ' ')).isEmpty()) continue;
      String input = problem.tidy(head).trim();
      if (!input.isEmpty() && input.split("\n").length >= tidied) return line;
    }
    return lines.size();
  }
}
