package judge.cli;

import static java.util.stream.Collectors.toSet;

import boj.format.RepositoryLayout;
import boj.format.SolutionFiles;
import boj.format.SourceType;
import boj.format.TextFile;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import boj.i18n.Terminal;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line. The help, and what each option needs, are in the resource bundles. */
final class Options {
  /** In each list, the first option excludes the others. */
  private static final List<List<String>> CONFLICTS =
      List.of(
          List.of("--fix", "--no-fix", "--markdown"),
          List.of("--input", "--cases", "--random"),
          List.of("--watch", "--run", "--save", "--store", "--markdown", "--add-case"),
          List.of("--add-case", "--run", "--save", "--store", "--input"));

  @Parameters List<String> operands = new ArrayList<>();

  @Option(names = "--help")
  boolean help;

  @Option(names = "--seed")
  long seed = 1;

  @Option(names = "--random")
  Integer random;

  @Option(names = "--input")
  String input;

  @Option(names = "--cases")
  String cases;

  @Option(names = "--run")
  String run;

  @Option(names = "--save")
  String save;

  @Option(names = "--fix")
  boolean fix;

  @Option(names = "--no-fix")
  boolean noFix;

  @Option(names = "--markdown")
  boolean markdown;

  @Option(names = "--verbose")
  boolean verbose;

  @Option(names = "--store")
  String store;

  @Option(names = "--lang")
  String lang;

  @Option(names = "--watch")
  boolean watch;

  @Option(names = "--add-case")
  boolean addCase;

  @Option(names = "--reference")
  String reference;

  private final Set<String> givenNames;
  private final List<Exception> errors;

  /**
   * Parses {@code args}, and continues after an invalid one, so that --help works in any position.
   */
  Options(String[] args) {
    CommandLine parser =
        new CommandLine(this).setOverwrittenOptionsAllowed(true).setExpandAtFiles(false);
    parser.getCommandSpec().parser().collectErrors(true);
    CommandLine.ParseResult result = parser.parseArgs(args);
    errors = result.errors();
    givenNames = result.matchedOptions().stream().map(OptionSpec::longestName).collect(toSet());
    help |= Arrays.asList(args).contains("--help");
  }

  void requireValid() throws JudgeException {
    if (!errors.isEmpty()) {
      throw createUsageError(describeParseError((ParameterException) errors.get(0)));
    }
    if (random != null && (random < 0 || random > 999_999)) {
      throw createUsageError(new Message("needs--random"));
    }
    if (lang != null && !lang.matches("en|ko")) throw createUsageError(new Message("needs--lang"));
    if (run != null && run.trim().isEmpty()) throw createUsageError(new Message("needs--run"));
    if (run != null && operands.size() > 1) throw createUsageError(new Message("usage.run-alone"));
    if (store != null && (run != null || operands.size() > 1)) {
      throw createUsageError(new Message("usage.store-alone"));
    }
    if (addCase && operands.size() > 1) throw createUsageError(new Message("usage.add-case-alone"));
    if (watch && "-".equals(input)) {
      throw createUsageError(new Message("usage.conflict", "--watch", "--input -"));
    }
    for (List<String> conflict : CONFLICTS) {
      Optional<String> other = conflict.stream().skip(1).filter(givenNames::contains).findFirst();
      if (givenNames.contains(conflict.getFirst()) && other.isPresent()) {
        throw createUsageError(new Message("usage.conflict", conflict.getFirst(), other.get()));
      }
    }
  }

  /** Inside src/bojN or testdata/N, puts N in front of the operands unless they name a problem. */
  void inferProblem(RepositoryLayout layout) throws JudgeException {
    if (operands.isEmpty() || SourceType.isSupported(operands.getFirst())) {
      layout
          .findProblemNumber(
              Path.of(
                  operands.isEmpty() ? "" : TextFile.resolvePath(operands.getFirst()).toString()))
          .ifPresent(operands::addFirst);
    }
    boolean needsProblem =
        !layout.isRepository()
            || Stream.of(
                    "--run", "--store", "--add-case", "--input", "--cases", "--reference", "--save")
                .anyMatch(givenNames::contains);
    if (operands.isEmpty() && needsProblem) throw createUsageError(new Message("usage.operands"));
  }

  Locale getLocale(boolean terminal) {
    return "ko".equals(lang == null ? Terminal.selectLanguage(terminal, Locale.getDefault()) : lang)
        ? Locale.KOREAN
        : Locale.ENGLISH;
  }

  /**
   * Returns the command that checks one of the solutions: on just this input, or if null as now.
   */
  List<String> buildRerunCommand(String problem, String solution, Path saved) {
    List<String> words =
        new ArrayList<>(
            Arrays.asList("java", "-jar", System.getProperty("java.class.path"), problem));
    if (run != null) words.add("--run");
    words.add(solution);
    if (saved != null) {
      Collections.addAll(words, "--input", saved.toString());
    } else {
      if (input != null) Collections.addAll(words, "--input", input);
      if (cases != null) Collections.addAll(words, "--cases", cases);
      if (random != null) Collections.addAll(words, "--random", random.toString());
      if (seed != 1) Collections.addAll(words, "--seed", Long.toString(seed));
    }
    if (reference != null) Collections.addAll(words, "--reference", reference);
    if (lang != null) Collections.addAll(words, "--lang", lang);
    return words;
  }

  /**
   * Returns the files and directories as typed, or the one command, or else what the user wrote for
   * the problem.
   */
  List<String> listSolutions(Path module) throws IOException {
    if (run != null) return List.of(run);
    if (operands.size() > 1) return operands.subList(1, operands.size());
    SolutionFiles files = SolutionFiles.find(module);
    if (!files.solutions().isEmpty()) {
      return files.solutions().stream().map(Options::formatPath).toList();
    }
    throw files.templates().isEmpty()
        ? createUsageError(
            new Message("usage.no-main", formatPath(module.resolve("main/Main.java"))))
        : new JudgeException("error.template", formatPath(files.templates().getFirst()));
  }

  /** Uses slashes on every system, since scripts read these paths. */
  static String formatPath(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  private static Message describeParseError(ParameterException error) {
    if (error instanceof UnmatchedArgumentException) {
      return new Message(
          "usage.unknown", ((UnmatchedArgumentException) error).getUnmatched().get(0));
    }
    Object option =
        error instanceof MissingParameterException
            ? ((MissingParameterException) error).getMissing().get(0)
            : error.getArgSpec();
    if (option instanceof OptionSpec) {
      return new Message("needs" + ((OptionSpec) option).longestName());
    }
    return new Message("verbatim", error.getMessage());
  }

  private static JudgeException createUsageError(Message cause) {
    return new JudgeException("usage", cause);
  }
}
