package judge.diagnosis;

import boj.grading.RunResult;
import boj.i18n.Message;
import boj.language.Executable;
import judge.model.SearchResult;

/**
 * The result of checking one submission. It alone decides the exit code and the report's first
 * line.
 */
public sealed interface Judgement {
  int EXIT_PASSED = 0;
  int EXIT_FAILED = 1;
  int EXIT_UNDECIDED = 2;

  /** A judgement that a search has reached. */
  sealed interface Searched extends Judgement {
    Executable program();

    SearchResult search();
  }

  /** No input failed. {@code sanitizerReport} is about C and C++. */
  record Passed(Executable program, SearchResult search, SanitizerReport sanitizerReport)
      implements Searched {}

  /** No input failed, but {@code run} is too close to a limit to call. */
  record Borderline(
      Executable program, SearchResult search, SanitizerReport sanitizerReport, RunResult run)
      implements Searched {}

  /** No input failed, but some had no expected output. {@code reason} says how to get one. */
  record Unverified(Executable program, SearchResult search, Message reason) implements Searched {}

  record Failed(Executable program, SearchResult search, Failure failure) implements Searched {}

  record CompileFailed(Message reason) implements Judgement {}

  /** The check could not be made, which says nothing of the submission. */
  record JudgeError(Message reason) implements Judgement {}

  default int getExitCode() {
    return switch (this) {
      case Passed _ -> EXIT_PASSED;
      case Failed _, CompileFailed _ -> EXIT_FAILED;
      case Borderline _, Unverified _, JudgeError _ -> EXIT_UNDECIDED;
    };
  }

  default Message getSummary() {
    return switch (this) {
      case Passed passed -> new Message("report.passed", countCases(passed));
      case Borderline borderline -> new Message("report.too-close", countCases(borderline));
      case Failed failed ->
          new Message(
              "report.failed",
              failed.failure().describeVerdict(),
              failed.search().failures,
              countCases(failed));
      case Unverified(_, SearchResult search, _) ->
          new Message("report.unverified", search.comparedRuns, search.runs - search.comparedRuns);
      case CompileFailed _ -> new Message("verdict.compile-error");
      case JudgeError(Message reason) -> reason;
    };
  }

  private static Message countCases(Searched judgement) {
    return new Message("cases", judgement.search().runs);
  }
}
