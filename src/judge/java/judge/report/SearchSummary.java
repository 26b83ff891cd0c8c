package judge.report;

import boj.format.AnswerSource;
import boj.format.Origin;
import boj.format.Provenance;
import boj.format.ResourceLimits;
import boj.format.Text;
import boj.grading.RunResult;
import boj.grading.Verdict;
import boj.i18n.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.Case;
import judge.diagnosis.Judgement;
import judge.diagnosis.SanitizerReport;
import judge.model.Phase;
import judge.model.PhaseResult;
import judge.model.ProblemDefinition;
import judge.model.SearchResult;
import judge.model.Verification;

/** Puts into words what a search has run, and what it leaves open. */
final class SearchSummary {
  /** Below this limit, statements often give no language any extra time. */
  private static final int SHORT_LIMIT_MILLIS = 1000;

  /** Each thing that weakens a pass, in a sentence, and the same in a few words for a table. */
  final List<Message> notes = new ArrayList<>();

  final List<Message> caveats = new ArrayList<>();
  private final SearchResult search;

  final List<Message> sanitizerNotes = new ArrayList<>();
  private final ProblemDefinition problem;

  SearchSummary(Judgement.Searched judgement, ProblemDefinition problem) {
    this.problem = problem;
    search = judgement.search();
    switch (judgement) {
      case Judgement.Passed passed -> addWeaknesses(judgement, passed.sanitizerReport());
      case Judgement.Borderline borderline ->
          addWeaknesses(judgement, borderline.sanitizerReport());
      case Judgement.Failed _, Judgement.Unverified _ -> {}
    }
  }

  private void addWeaknesses(Judgement.Searched judgement, SanitizerReport sanitizerReport) {
    if (problem.settings().reportsCoverage()) addCoverageGaps();
    if (problem.settings().reportsResourceUsage() && judgement instanceof Judgement.Passed) {
      addLimitWarnings();
    }
    if (search.phases.stream()
        .anyMatch(phaseResult -> phaseResult.status == PhaseResult.Status.OUT_OF_TIME)) {
      notes.add(new Message("stop.slow"));
    }
    if (search.cachedRuns > 0) notes.add(new Message("summary.cached", search.cachedRuns));
    switch (sanitizerReport) {
      case SanitizerReport.Clean _ -> {}
      case SanitizerReport.UndefinedBehavior(Message description) -> {
        sanitizerNotes.add(description);
        caveats.add(new Message("table.luck"));
      }
      case SanitizerReport.Incomplete(Message reason) -> {
        sanitizerNotes.add(reason);
        caveats.add(new Message("table.unsanitized"));
      }
    }
    caveats.addAll(judgement.program().listCaveats());
  }

  boolean hasOnlyStoredCases() {
    return problem.settings().reportsCoverage()
        && countRuns(Phase.Kind.STORED) == search.runs
        && search.atTheLimits.isEmpty();
  }

  private void addCoverageGaps() {
    if (search.atTheLimits.isEmpty()) {
      Message reason =
          search
              .streamPhases(Phase.Kind.BOUNDARY)
              .flatMap(phaseResult -> phaseResult.skipped.stream())
              .reduce(
                  (earlier, later) -> later.kind().compareTo(earlier.kind()) < 0 ? earlier : later)
              .map(left -> left.message())
              .orElse(new Message("boundary.only-smaller"));
      // A long input of the directory's own may be at the limits, although nothing shows that it
      // is.
      String key =
          search.getLargestPassed().orElseThrow().isSmall()
              ? "boundary.untested"
              : "boundary.unsure";
      notes.add(
          hasOnlyStoredCases()
              ? problem.healthCheck().adviseMoreInputs()
              : new Message(key, reason));
      caveats.add(new Message("table.untested"));
    } else if (search.getUnansweredCase().isPresent()) {
      notes.add(new Message("summary.unanswered"));
    }
    Map<String, Message> skipped = listSkippedFiles();
    if (skipped.size() == 1 && notes.isEmpty()) {
      notes.add(new Message("skipped.single", skipped.values().iterator().next()));
    } else if (!skipped.isEmpty()) {
      notes.add(new Message("skipped.some", String.join(", ", skipped.keySet())));
    }
  }

  private void addLimitWarnings() {
    RunResult slowest = search.getSlowestPassed().orElseThrow();
    int stated = problem.limits().millis;
    boolean isSlow = slowest.isNearTimeLimit();
    if (isSlow || 2 * search.peakMb > slowest.limits.memoryMb) {
      notes.add(
          isSlow
              ? new Message("summary.near-time", slowest.formatSeconds())
              : new Message("summary.near-memory"));
      caveats.add(new Message("table.near"));
    }
    if (stated < SHORT_LIMIT_MILLIS && slowest.millis > stated) {
      notes.add(new Message("summary.bonus", ResourceLimits.formatSeconds(stated)));
    }
    if (problem.healthCheck().isLimitAssumed() && !hasOnlyStoredCases()) {
      notes.add(new Message("summary.no-limit"));
    }
  }

  /** Returns the most that the program was given and took. */
  List<Message> listMeasurements() {
    List<Message> lines = new ArrayList<>();
    if (!problem.settings().reportsCoverage() || hasOnlyStoredCases()) return lines;
    Case largest = search.getLargestPassed().orElseThrow();
    RunResult slowest = search.getSlowestPassed().orElseThrow();
    String sizes = problem.testSource().formatSizes(largest).orElse("");
    lines.add(
        new Message(
            "summary.largest",
            sizes.isEmpty() ? new Message("summary.length", largest.input.length()) : sizes));
    ResourceLimits limits = slowest.limits;
    lines.add(
        new Message(
            "summary.slowest",
            slowest.formatSeconds(),
            ResourceLimits.formatSeconds(limits.millis)));
    // A JVM's peak includes its garbage and the JVM itself, and only its heap is held to the limit.
    if (search.peakMb > limits.memoryMb) lines.add(new Message("summary.heap", limits.memoryMb));
    else if (search.peakMb > 0) {
      lines.add(new Message("summary.peak", search.peakMb, limits.memoryMb));
    }
    return lines;
  }

  /** Returns the line above the input of a counterexample. */
  Message createInputHeading(Case c, boolean shrunk) {
    if (c.isGenerated) return new Message("report.input", new Message("report.generated"));
    Provenance provenance = c.origin.map(Origin::provenance).orElse(null);
    Object source =
        switch (provenance) {
          case Provenance.Boundary boundary -> new Message("about.made", boundary.file());
          case Provenance.Seeded seeded when !isReproducible(c) -> seeded.file();

          case null, default -> Text.normalizeSpaces(c.name);
        };
    return new Message(
        shrunk || provenance instanceof Provenance.Shrunk ? "report.shrunk-input" : "report.input",
        source);
  }

  private boolean isReproducible(Case c) {
    return search.getVerification(c).map(Verification::isReproducible).orElse(true);
  }

  private Optional<Message> findConfirmation(Case c) {
    return search.getVerification(c).flatMap(Verification::confirmedBy);
  }

  /** Returns what a reader should know of a failure, beyond its input and output. */
  List<Message> listFailureNotes(RunResult failure) {
    List<Message> lines = new ArrayList<>();
    search
        .getLimitFailure()
        .filter(run -> run != search.getMinimalFailure().orElseThrow())
        .ifPresent(
            run -> lines.add(new Message("stop.also", run.describeLimit(), run.testCase.name)));
    Case c = failure.testCase;
    if (c.origin.isEmpty()) return lines;
    if (c.origin.get().provenance() instanceof Provenance.Seeded(String file, String seed)
        && !isReproducible(c)) {
      lines.add(new Message("about.unseeded", file, seed));
    }
    if (c.origin.get().answerSource() instanceof AnswerSource.Reference(String file)
        && failure.verdict == Verdict.WRONG_ANSWER
        && findConfirmation(c).isEmpty()) {
      lines.add(new Message("about.alone", file));
    }
    return lines;
  }

  /** Returns the lines of --verbose: each phase, and which files were used. */
  List<Message> listVerboseLines(Case shown) {
    List<Message> lines = new ArrayList<>();
    for (PhaseResult phaseResult : search.phases) {
      String kind = phaseResult.phase.kind.id;
      Message status = new Message("status." + phaseResult.status.id);
      lines.add(
          new Message(
              "summary.stage",
              new Message("phase." + kind, phaseResult.phase.name),
              phaseResult.runs,
              phaseResult.size,
              status));
      phaseResult.skipped.stream()
          .limit(1)
          .forEach(reason ->
              lines.add(
                  new Message(
                      "report.item",
                      new Message(
                          "skipped.inputs", phaseResult.skipped.size(), reason.message()))));
    }
    lines.addAll(problem.healthCheck().describeSources());
    switch (shown.origin.map(Origin::answerSource).orElse(new AnswerSource.Unknown())) {
      case AnswerSource.StoredAnswer(String file) ->
          lines.add(new Message("about.answer", shown.name, file));
      case AnswerSource.Reference(String file) ->
          lines.add(new Message("about.answer", shown.name, file));
      case AnswerSource.Unknown _ -> {}
    }
    findConfirmation(shown).ifPresent(other -> lines.add(new Message("about.agreed", other)));
    if (!listSkippedFiles().isEmpty()) lines.add(new Message("skipped.problem"));
    listSkippedFiles().values().forEach(line -> lines.add(new Message("report.item", line)));
    return lines;
  }

  Map<String, Message> listSkippedFiles() {
    return problem.healthCheck().listSkippedFiles(search);
  }

  private int countRuns(Phase.Kind kind) {
    return search.streamPhases(kind).mapToInt(phaseResult -> phaseResult.runs).sum();
  }
}
