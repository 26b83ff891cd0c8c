package judge.diagnosis;

import static java.util.stream.Collectors.toList;

import boj.grading.RunResult;
import boj.grading.Verdict;
import boj.i18n.InvalidInputException;
import boj.i18n.Message;
import boj.language.Executable;
import boj.language.LocalFileRewriter;
import boj.process.TerminationReason;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import judge.Bundled;
import judge.Case;
import judge.Problem;
import judge.model.DiagnosisModel;
import judge.model.SearchResult;
import judge.search.ProgramUnderTest;
import judge.search.ProgramVariant;
import judge.syntax.Allowlist;
import judge.syntax.Source;
import judge.syntax.Syntax;

/** A plain fault that has nothing to do with the game. */
public enum IoErrorKind {
  LOCAL_FILE("local-file"),
  EXTRA_OUTPUT("extra-output"),
  SEVERAL_LINES("several-lines"),
  NO_OUTPUT("no-output"),
  NOT_WHOLE("not-whole"),
  OTHER_PROBLEM("other-problem");

  /** The stable name that reaches messages and scripts. */
  public final String id;

  IoErrorKind(String id) {
    this.id = id;
  }

  private static final Pattern MISSING_FILE =
      Pattern.compile("FileNotFound|NoSuchFile|ENOENT|No such file");

  /** Returns the I/O error that causes {@code failure}, using the problem's {@code model}. */
  static Optional<IoErrorKind> detectKind(
      DiagnosisModel model, ProgramUnderTest subject, RunSample evidence, RunResult failure)
      throws IOException, InterruptedException {
    if (evidence.ignoresInput() && readsMissingFile(subject, failure)) {
      return Optional.of(LOCAL_FILE);
    }
    if (solvesOtherProblem(model, subject, evidence)) return Optional.of(OTHER_PROBLEM);
    if (printsExtraText(failure) && failure.output.matches("-?\\d+\\.\\d+")) {
      return Optional.of(NOT_WHOLE);
    }
    if (containsAnswerAtEdge(failure)
        && evidence.holdsForMostFailures(
            IoErrorKind::printsExtraText, IoErrorKind::containsAnswerAtEdge)) {
      return Optional.of(EXTRA_OUTPUT);
    }
    if (printsLines(failure)) return Optional.of(SEVERAL_LINES);
    boolean silent =
        evidence.results.stream()
            .allMatch(r -> r.verdict == Verdict.WRONG_ANSWER && r.output.isEmpty());
    return silent ? Optional.of(NO_OUTPUT) : Optional.empty();
  }

  /**
   * Returns the I/O error that causes {@code failure} on any problem. A run that passed rules one
   * out.
   */
  static Optional<IoErrorKind> detectKind(
      ProgramUnderTest subject, SearchResult search, RunResult failure)
      throws IOException, InterruptedException {
    if (search.failures < search.runs) return Optional.empty();
    if (readsMissingFile(subject, failure)) return Optional.of(LOCAL_FILE);
    boolean isShown = search.alwaysHoldsTheAnswer && !search.needsMoreRuns();
    return isShown ? Optional.of(EXTRA_OUTPUT) : Optional.empty();
  }

  /** The value is the output, or the number of the other problem. */
  RunDiagnostic toDiagnostic(String value) {
    return RunDiagnostic.ofNamedCause(
        RunDiagnostic.Kind.IO_ERROR,
        id,
        new Message("report.slip", id),
        new Message("io-error." + id, value),
        new Message("report.to-do", new Message("advice." + id, value)));
  }

  static Problem getOtherProblem(Problem problem) {
    for (Problem other : Problem.all()) {
      if (!other.id().equals(problem.id())) return other;
    }
    throw new IllegalStateException("only one problem is bundled");
  }

  /** Both first samples have the answer 3, so a program that passes this one's does not count. */
  private static boolean solvesOtherProblem(
      DiagnosisModel model, ProgramUnderTest subject, RunSample evidence)
      throws IOException, InterruptedException {
    if (evidence.results.stream().filter(RunResult::hasFailed).count()
        < 0.6 * evidence.results.size()) {
      return false;
    }
    List<Case> others = Bundled.cases(getOtherProblem(model.problem));
    others.removeIf(c -> !c.name.startsWith("sample-"));
    List<Case> own =
        model.bundled.stream().filter(c -> c.name.equals("sample-1")).collect(toList());
    return !passesAll(subject, own) && passesAll(subject, others);
  }

  private static boolean passesAll(ProgramUnderTest subject, List<Case> cases)
      throws IOException, InterruptedException {
    List<RunResult> passed = new ArrayList<>();
    subject.runAll(
        cases,
        result -> {
          if (!result.hasFailed()) passed.add(result);
          return !result.hasFailed();
        });
    return passed.size() == cases.size();
  }

  /** C goes on without a word when a file is missing, so a copy without the file must differ. */
  private static boolean readsMissingFile(ProgramUnderTest subject, RunResult failure)
      throws IOException, InterruptedException {
    String errorText = failure.crash.exception.isEmpty() ? failure.stderr : failure.crash.exception;
    if (failure.exitStatus != 0 && MISSING_FILE.matcher(errorText).find()) return true;
    Executable program = subject.getExecutable();
    Optional<Syntax> syntax =
        program.opensFile() ? Syntax.of(program.getLanguage()) : Optional.empty();
    if (syntax.isEmpty()) return false;
    try {
      Source source =
          Allowlist.removeUnsafeBranches(
              new Source(syntax.get(), LocalFileRewriter.replaceFileInput(program.source.text)));
      // A copy that may write files is not run, and so proves nothing.
      return Allowlist.findFirstUnsafeLine(source).isEmpty()
          && ProgramVariant.runOnce(
                  program, source.stripComments(), Executable.BuildMode.AS_ON_BOJ, failure.testCase)
              .filter(run -> !run.isEquivalentTo(failure))
              .isPresent();
    } catch (InvalidInputException tooBig) {
      return false;
    }
  }

  private static boolean printsExtraText(RunResult result) {
    return result.verdict == Verdict.WRONG_ANSWER
        && !result.output.isEmpty()
        && !result.output.matches("-?\\d+");
  }

  private static boolean printsLines(RunResult result) {
    return printsExtraText(result) && result.output.contains("\n");
  }

  /**
   * Returns whether the answer is the first or last number of the output. Elsewhere it could be
   * there by chance.
   */
  private static boolean containsAnswerAtEdge(RunResult result) {
    String answer = "(?<![\\d.-])" + result.testCase.expected + "(?![\\d.])";
    return printsExtraText(result)
        && result.terminationReason == TerminationReason.EXITED
        && result.output.matches("(?s)\\D*" + answer + ".*|.*" + answer + "\\D*");
  }
}
