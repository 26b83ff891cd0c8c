package judge.diagnosis;

import static java.util.stream.Collectors.toList;

import boj.grading.RunResult;
import boj.grading.Verdict;
import boj.i18n.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import judge.Mistake;
import judge.diagnosis.RunDiagnostic.Kind;
import judge.model.Deadline;
import judge.model.DiagnosisModel;
import judge.model.SearchResult;
import judge.search.ProgramUnderTest;

/** Picks the failure that is easiest to follow, and finds what the answers tell of its cause. */
final class Diagnosis {
  /** Several times what a comparison takes, so that a busy machine names the same mistake. */
  private static final int SECONDS_TO_COMPARE = 10;

  /** The puyos of the first sample, which is still easy to play by hand. So are as many jumps. */
  private static final int MAX_TRACEABLE_SIZE = 12;

  /** Only a program that is slow on many of the smaller inputs needs more than a tenth of this. */
  private static final int SECONDS_TO_SHRINK = 5;

  private static final int FAILURES_PASSED_ON = 20;

  private final DiagnosisModel model;
  private final ProgramUnderTest subject;
  private final SearchResult search;
  private final Consumer<Message> progress;
  private RunSample evidence;

  Diagnosis(
      DiagnosisModel model,
      ProgramUnderTest subject,
      SearchResult search,
      Consumer<Message> progress) {
    this.model = model;
    this.subject = subject;
    this.search = search;
    this.progress = progress;
  }

  /** Diagnoses a failure without known mistakes, so that only an I/O error can be detected. */
  static Failure diagnoseWithoutModel(ProgramUnderTest subject, SearchResult search)
      throws IOException, InterruptedException {
    Failure failure =
        createFailure(subject, search, search.getMinimalFailure().orElseThrow(), false);
    for (RunResult other : search.failed) failure.inputs.add(other.testCase);
    failure.ioErrorKind = IoErrorKind.detectKind(subject, search, failure.result);
    failure.ioErrorKind.ifPresent(
        ioErrorKind -> failure.diagnostics.add(ioErrorKind.toDiagnostic("")));
    return failure;
  }

  /**
   * Returns the failure as a new process shows it. A flaky run, or one over a limit, has had that
   * process.
   */
  private static Failure createFailure(
      ProgramUnderTest subject, SearchResult search, RunResult run, boolean shrunk)
      throws IOException, InterruptedException {
    RunResult confirmed = search.getConfirmedFailure().orElseThrow();
    boolean tried = run == confirmed || run.isResourceLimitExceeded() || run.isFlaky;
    RunResult isolatedRun = tried ? run : subject.rerunIsolated(run);
    return isolatedRun.hasFailed()
        ? new Failure(isolatedRun, shrunk)
        : new Failure(confirmed, false);
  }

  Failure diagnoseFailure(Deadline due) throws IOException, InterruptedException {
    RunResult confirmed = search.getConfirmedFailure().orElseThrow();
    // Answers that vary are evidence of nothing, and cannot be shrunk.
    if (confirmed.isFlaky) return new Failure(confirmed, false);
    progress.accept(new Message("progress.comparing"));
    evidence = RunSample.collectRuns(model, subject, search, due.createFraction(0.3));
    RunResult minimal = search.getMinimalFailure().orElseThrow();
    Optional<IoErrorKind> ioErrorKind = IoErrorKind.detectKind(model, subject, evidence, minimal);
    Optional<RunDiagnostic> sameOutput = evidence.detectConstantOutput();
    Failure failure;
    if (ioErrorKind.isPresent()) {
      failure = createFailure(subject, search, minimal, false);
      failure.ioErrorKind = ioErrorKind;
      boolean isTheOther = ioErrorKind.get() == IoErrorKind.OTHER_PROBLEM;
      failure.diagnostics.add(
          ioErrorKind
              .get()
              .toDiagnostic(
                  isTheOther
                      ? IoErrorKind.getOtherProblem(model.problem).id()
                      : failure.result.output));
    } else if (sameOutput.isPresent() || evidence.rarelyPrintsNumber()) {
      failure = shrinkFailure(minimal, result -> true);
      sameOutput.ifPresent(failure.diagnostics::add);
    } else {
      failure = diagnoseGameLogic(minimal);
    }
    evidence.failures.stream()
        .limit(FAILURES_PASSED_ON)
        .forEach(result -> failure.inputs.add(result.testCase));
    return failure;
  }

  private Failure diagnoseGameLogic(RunResult minimal) throws IOException, InterruptedException {
    Deadline comparing = new Deadline(model.clock, SECONDS_TO_COMPARE);
    Optional<MistakeHypothesis> hypothesis =
        new MistakeClassifier(model, subject, evidence, minimal.exceededTimeOrMemory(), comparing)
            .findLikelyMistake();
    boolean isTimedOut = hypothesis.isEmpty() && comparing.hasExpired();
    // The input that is shown must be one that the named mistake accounts for.
    Predicate<RunResult> fits =
        result -> hypothesis.map(s -> s.explainsFailure(result)).orElse(true);
    List<RunResult> fitting = search.failed.stream().filter(fits).collect(toList());
    List<RunResult> alike = new ArrayList<>(fitting);
    alike.removeIf(result -> result.verdict != minimal.verdict || !isSmallEnoughToShow(result));
    Optional<RunResult> ofARule = Rule.findFirstFailure(model, alike);
    Failure failure =
        ofARule.isPresent()
            ? createFailure(subject, search, ofARule.get(), false)
            : shrinkFailure(fitting.stream().min(search.simplestFirst).orElse(minimal), fits);
    RunResult shown = failure.result;
    failure.mistake = hypothesis.filter(s -> s.explainsFailure(shown)).map(s -> s.form);
    failure.mistake.map(this::createMistakeDiagnostic).ifPresent(failure.diagnostics::add);
    if (!failure.shrunk) Rule.findTestedRule(model, shown).ifPresent(failure.diagnostics::add);
    if (isTimedOut) failure.diagnostics.add(RunDiagnostic.ofFact("stop.comparing"));
    if (shown.verdict == Verdict.WRONG_ANSWER) {
      failure.play.addAll(model.problem.play(shown.testCase.input));
      if (isTooLow(shown)) findIllegalPlay(shown).ifPresent(failure.diagnostics::add);
    }
    return failure;
  }

  /** Nobody plays a case by hand that is about a limit, so that may be of any size. */
  private boolean isSmallEnoughToShow(RunResult result) {
    return result.exceededTimeOrMemory()
        || model.problem.size(result.testCase.input) <= MAX_TRACEABLE_SIZE;
  }

  private Failure shrinkFailure(RunResult start, Predicate<RunResult> isSameFault)
      throws IOException, InterruptedException {
    progress.accept(new Message("progress.shrinking"));
    RunResult small =
        BuiltinShrinker.shrink(
            model.problem,
            subject,
            start,
            isSameFault,
            new Deadline(model.clock, SECONDS_TO_SHRINK));
    return createFailure(subject, search, small, small != start);
  }

  private RunDiagnostic createMistakeDiagnostic(Mistake mistake) {
    return RunDiagnostic.ofNamedCause(
        Kind.MISTAKE,
        mistake.name,
        new Message("report.mistake", mistake.name),
        new Message("mistake." + mistake.name),
        new Message("report.advice", new Message("advice." + mistake.name), model.problem.id()));
  }

  /**
   * Returns a play that reaches the program's answer by breaking one rule, if that also explains
   * its other low answers.
   */
  private Optional<RunDiagnostic> findIllegalPlay(RunResult shown) {
    for (Map.Entry<String, List<Message>> play : listIllegalPlays(shown).entrySet()) {
      if (!evidence.holdsForMostFailures(
          Diagnosis::isTooLow, r -> listIllegalPlays(r).containsKey(play.getKey()))) {
        continue;
      }
      RunDiagnostic diagnostic =
          new RunDiagnostic(Kind.ILLEGAL_PLAY, new Message("report.illegal", shown.output));
      diagnostic.observations.addAll(play.getValue());
      return Optional.of(diagnostic);
    }
    return Optional.empty();
  }

  private Map<String, List<Message>> listIllegalPlays(RunResult result) {
    return model.problem.illegalPlays(result.testCase.input, NumericAnswer.of(result).getAsInt());
  }

  private static boolean isTooLow(RunResult result) {
    return NumericAnswer.of(result).orElse(Integer.MAX_VALUE)
        < Integer.parseInt(result.testCase.expected);
  }
}
