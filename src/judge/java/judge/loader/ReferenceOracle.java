package judge.loader;

import static java.util.Comparator.comparing;

import boj.format.AnswerSource;
import boj.format.Origin;
import boj.format.OutputComparison;
import boj.format.ProgramRole;
import boj.format.ResourceLimits;
import boj.format.TestCaseFiles;
import boj.format.Text;
import boj.format.TextFile;
import boj.grading.RunResult;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import boj.jury.JuryProgram;
import boj.jury.JuryProgramRegistry;
import boj.jury.ProblemPackage;
import boj.jury.TestlibOutputValidator;
import boj.language.Executable;
import boj.process.TerminationReason;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import judge.Case;
import judge.model.Deadline;
import judge.model.GenerationResult;
import judge.model.Oracle;
import judge.model.SkipReason;
import judge.model.StaleExpectedOutputException;

/** Computes and verifies expected outputs with a problem's reference solutions. */
final class ReferenceOracle implements Oracle {
  /** A brute force may never end on a large stored case, and that is no defect. */
  private static final int STORED_CASE_TIMEOUT_MILLIS = 2000;

  /** For the reference solution to reproduce the stored answers, before it gives any other. */
  private static final int AUDIT_SECONDS = 1;

  /** Added to a timeout for reading the input. */
  private static final int MILLIS_PER_MB = 250;

  final TestlibOutputValidator outputValidator;
  private final ProblemPackage files;
  private final JuryProgramRegistry registry;
  private final JuryOutputCache cache;
  private final InstantSource clock;
  private final boolean hasSeveralAnswers;
  private final boolean canJudge;
  private final List<JuryProgram> references;
  private final Map<JuryProgram, JuryProgram> sanitizedBuilds = new HashMap<>();

  /** By the digest of a case, for this process only. */
  private final Map<UUID, Optional<Message>> confirmations = new ConcurrentHashMap<>();

  private boolean isAudited;

  ReferenceOracle(
      ProblemPackage files,
      JuryProgramRegistry registry,
      JuryOutputCache cache,
      InstantSource clock)
      throws IOException {
    this.files = files;
    this.registry = registry;
    this.cache = cache;
    this.clock = clock;
    references = registry.registerRole(ProgramRole.REFERENCE);
    List<JuryProgram> checkers = registry.registerRole(ProgramRole.CHECKER);
    outputValidator = new TestlibOutputValidator(registry, checkers);
    hasSeveralAnswers = !checkers.isEmpty() || files.metadata.needsChecker();
    canJudge = !checkers.isEmpty() || !hasSeveralAnswers;
    references.stream().limit(1).forEach(JuryProgram::startBuild);
    checkers.stream().limit(1).forEach(JuryProgram::startBuild);
  }

  private Optional<JuryProgram> findReference() throws InterruptedException {
    return registry.findFirstUsable(references);
  }

  @Override
  public boolean hasReference() throws InterruptedException {
    return findReference().isPresent();
  }

  /** Returns whether the reference solution is the user's own, and so may be a brute force. */
  boolean mayBeBruteForce() throws InterruptedException {
    return findReference().filter(reference -> !files.isPublic(reference.file)).isPresent();
  }

  private Case createCase(TestInput input, String answer, AnswerSource source)
      throws JudgeException {
    if (answer != null && answer.length() > 1024L * files.limits.outputKib) {
      throw new JudgeException("error.long-answer", input.name(), ResourceLimits.MAX_OUTPUT_MB);
    }
    String expected = answer == null ? null : OutputComparison.trimOutput(answer);
    Origin origin =
        new Origin(
            input.provenance(),
            source,
            Text.computeDigest(input.text(), expected),
            input.isAtTheLimits(),
            input.isValidated());
    return new Case(
        input.name(),
        input.text(),
        expected,
        files.metadata.getTolerance(),
        hasSeveralAnswers ? outputValidator : null,
        origin);
  }

  Case createUnansweredCase(TestInput input) throws JudgeException {
    return createCase(input, null, new AnswerSource.Unknown());
  }

  Case readStoredAnswer(TestInput input, Path answer) throws IOException {
    return createCase(
        input,
        TextFile.readNormalized(answer),
        new AnswerSource.StoredAnswer(files.getLabel(answer)));
  }

  /** Without a reference solution, the case has no expected output. */
  GenerationResult<Case> solve(TestInput input) throws IOException, InterruptedException {
    Optional<JuryProgram> reference = findReference();
    if (reference.isEmpty()) return GenerationResult.of(createUnansweredCase(input));
    return solveWith(reference.get(), input, reference.get().getTimeoutMillis());
  }

  /**
   * Uses the first reference solution that stays within the problem's time limit on {@code input}.
   */
  GenerationResult<Case> solveWithinLimits(TestInput input, SearchContext context)
      throws IOException, InterruptedException {
    GenerationResult<Case> result =
        GenerationResult.ofSkip(
            SkipReason.Kind.JURY_TIMEOUT,
            findReference().orElseThrow().name,
            new Message("jury.beyond", input.name()));
    for (JuryProgram reference : references) {
      // Nobody should wait for a brute force on each large input, where there is another solution.
      boolean isAvoided =
          context.slowReferences.contains(reference) && reference != references.getLast();
      if (isAvoided || !registry.isUsable(reference)) continue;
      GenerationResult<Case> attempt = solveWith(reference, input, getTimeLimitMillis(reference));
      if (attempt.getSkipReason().isEmpty()) return attempt;
      if (attempt.getSkipReason().get().kind() == SkipReason.Kind.JURY_TIMEOUT) {
        context.slowReferences.add(reference);
      } else {
        result = attempt;
      }
    }
    return result;
  }

  private GenerationResult<Case> solveWith(
      JuryProgram reference, TestInput input, long timeoutMillis)
      throws IOException, InterruptedException {
    auditStoredCases();
    JuryOutputCache.Computation work =
        () -> {
          RunResult run =
              reference.runInWorker(
                  input.text(),
                  JuryProgram.scaleTimeout(timeoutMillis, input.text(), MILLIS_PER_MB));
          if (run.terminationReason == TerminationReason.TOO_MUCH_OUTPUT) {
            throw new JudgeException(
                "error.long-answer", input.name(), ResourceLimits.MAX_OUTPUT_MB);
          }
          return run.hasFailed()
              ? JuryErrors.skipInput(reference, input.name(), run)
              : GenerationResult.of(run.output);
        };
    // A run that is still under way when the worker is disabled must not supply a later answer.
    String conditions = reference.auditor.usesWorker() + " " + timeoutMillis;
    return cache
        .get(work, "answer", conditions, reference.name, input.text())
        .map(answer -> createCase(input, answer, new AnswerSource.Reference(reference.name)));
  }

  private long getTimeLimitMillis(JuryProgram reference) {
    return (long) reference.getLanguage().bonus.apply(files.limits).millis
        + Executable.START_MILLIS;
  }

  /** Throws if the reference solution does not give the stored answers. */
  synchronized void auditStoredCases() throws IOException, InterruptedException {
    if (isAudited || !hasReference()) return;
    Deadline deadline = new Deadline(clock, AUDIT_SECONDS);
    List<TestCaseFiles> cases = files.listStoredCases();
    cases.sort(comparing(c -> c.getInputFile().orElseThrow().toFile().length()));
    for (TestCaseFiles c : cases) {
      if (c.getAnswerFile().isEmpty() || deadline.hasExpired()) continue;
      TestInput input =
          TestInput.ofStored(files.getLabel(c.getInputFile().orElseThrow()), c.readInput());
      requireAgreement(
          readStoredAnswer(input, c.getAnswerFile().get()),
          files.getLabel(c.getAnswerFile().get()));
    }
    isAudited = true;
  }

  private void requireAgreement(Case stored, String answerFile)
      throws IOException, InterruptedException {
    JuryProgram reference = findReference().orElse(null);
    if (reference == null || !canJudge) return;
    RunResult run = reference.runInWorker(stored.input, STORED_CASE_TIMEOUT_MILLIS);
    if (run.hasFailed() && !run.isResourceLimitExceeded()) {
      registry.skipped.putIfAbsent(reference.name, reference.describeFailure(stored.name, run));
    }
    if (run.hasFailed() || isCorrect(stored, run)) return;
    run = reference.run(stored.input, reference.getTimeoutMillis());
    reference.auditor.disableWorker();
    if (isCorrect(stored, run)) return;
    throw new JudgeException(
        "error.disagree",
        reference.name,
        stored.name,
        JuryProgram.abbreviate(run.output),
        answerFile,
        JuryProgram.abbreviate(stored.expected));
  }

  private boolean isCorrect(Case c, RunResult run) throws IOException, InterruptedException {
    return !run.hasFailed()
        && (c.accepts(run.output)
            || (c.checker.isPresent() && outputValidator.objection(c, run.output).isEmpty()));
  }

  @Override
  public GenerationResult<Optional<Message>> verifyExpectedOutput(
      Case c, Predicate<String> isSubmissionOutput) throws IOException, InterruptedException {
    switch (c.origin.orElseThrow().answerSource()) {
      case AnswerSource.Unknown _ -> {}
      case AnswerSource.StoredAnswer(String file) -> requireAgreement(c, file);
      case AnswerSource.Reference(String file) -> {
        JuryProgram solver =
            references.stream().filter(each -> each.name.equals(file)).findFirst().orElseThrow();
        UUID digest = c.origin.get().digest();
        if (confirmations.containsKey(digest)) {
          return GenerationResult.of(confirmations.get(digest));
        }
        GenerationResult<Optional<Message>> result = verifyReference(solver, c, isSubmissionOutput);
        result.toOptional().ifPresent(confirmedBy -> confirmations.put(digest, confirmedBy));
        return result;
      }
    }
    return GenerationResult.of(Optional.empty());
  }

  /**
   * Runs {@code solver} again in a new process, and then the next reference solution or the
   * sanitizers.
   */
  private GenerationResult<Optional<Message>> verifyReference(
      JuryProgram solver, Case c, Predicate<String> isSubmissionOutput)
      throws IOException, InterruptedException {
    // An input of the checker's own making may be one that the statement rules out in words.
    SkipReason.Kind severity =
        c.origin.orElseThrow().provenance().isDerived()
            ? SkipReason.Kind.JURY_ERROR
            : SkipReason.Kind.UNVERIFIED_FAILURE;
    if (!reproducesInNewProcess(solver, c)) {
      return GenerationResult.ofSkip(
          severity, solver.name, new Message("jury.varies", solver.name, c.name));
    }
    for (JuryProgram other : listAlternatives(solver)) {
      if (other.awaitBuildError().isPresent()) continue;
      boolean isSanitized = other == sanitizedBuilds.get(solver);
      RunResult run =
          other.runInWorker(
              c.input, isSanitized ? other.getTimeoutMillis() : getTimeLimitMillis(other));
      if (isSanitized ? run.isResourceLimitExceeded() : run.hasFailed()) continue;
      Message name =
          isSanitized ? new Message("jury.sanitized") : new Message("verbatim", other.name);
      if (isCorrect(c, run)) return GenerationResult.of(Optional.of(name));
      // A submission that agrees with neither has not shown that it is right on the problem's
      // inputs.
      boolean agreesWithOther = !run.hasFailed() && isSubmissionOutput.test(run.output);
      String otherOutput =
          run.hasFailed() ? JuryProgram.extractErrorText(run) : JuryProgram.abbreviate(run.output);
      return GenerationResult.ofSkip(
          agreesWithOther ? SkipReason.Kind.JURY_ERROR : severity,
          solver.name,
          new Message(
              "jury.differ",
              c.name,
              solver.name,
              JuryProgram.abbreviate(c.expected),
              name,
              otherOutput));
    }
    return GenerationResult.of(Optional.empty());
  }

  /** Throws StaleExpectedOutput if only the worker gave the expected output of {@code c}. */
  private boolean reproducesInNewProcess(JuryProgram solver, Case c)
      throws IOException, InterruptedException {
    RunResult isolated = solver.run(c.input, solver.getTimeoutMillis());
    if (isCorrect(c, isolated)) return true;
    boolean usedWorker = solver.auditor.usesWorker();
    solver.auditor.disableWorker();
    cache.clear();
    if (usedWorker
        && !isolated.hasFailed()
        && solver.run(c.input, solver.getTimeoutMillis()).output.equals(isolated.output)) {
      throw new StaleExpectedOutputException(solver.name);
    }
    return false;
  }

  private synchronized List<JuryProgram> listAlternatives(JuryProgram solver) throws IOException {
    List<JuryProgram> others = new ArrayList<>(references);
    others.remove(solver);
    if (solver.getLanguage().isNative()) {
      if (!sanitizedBuilds.containsKey(solver)) {
        sanitizedBuilds.put(solver, registry.createSanitizedVariant(solver));
      }
      others.add(sanitizedBuilds.get(solver));
    }
    return others;
  }

  @Override
  public boolean hasReferenceFile() {
    return !references.isEmpty();
  }
}
