package judge.loader;

import boj.format.AnswerSource;
import boj.format.Origin;
import boj.format.ProgramRole;
import boj.format.ResourceLimits;
import boj.format.TestCaseFiles;
import boj.grading.RunResult;
import boj.grading.Verdict;
import boj.i18n.Message;
import boj.jury.JuryProgram;
import boj.jury.JuryProgramRegistry;
import boj.jury.ProblemPackage;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import judge.Case;
import judge.model.GenerationResult;
import judge.model.InputValidator;
import judge.model.SkipReason;

/** Validates inputs with the first of a problem's validators that builds. */
final class PackageInputValidator implements InputValidator {
  /** A validator may solve the problem, and slowly. No generated input is worth a long wait. */
  private static final int SMALL_INPUT_TIMEOUT_MILLIS = 1500;

  private static final int LARGE_INPUT_TIMEOUT_MILLIS = 4000;
  private static final int MILLIS_PER_MB = 2000;

  /** After this many timeouts, it gets only the inputs on which the submission fails. */
  private static final int MAX_TIMEOUTS = 2;

  private static final Pattern EMPTY_LINE = Pattern.compile("(?m)^\n");

  final List<JuryProgram> candidates;
  private final ProblemPackage files;
  private final JuryProgramRegistry registry;
  private final JuryOutputCache cache;
  private final AtomicInteger timeoutCount = new AtomicInteger();

  PackageInputValidator(ProblemPackage files, JuryProgramRegistry registry, JuryOutputCache cache)
      throws IOException {
    this.files = files;
    this.registry = registry;
    this.cache = cache;
    candidates = registry.registerRole(ProgramRole.VALIDATOR);
    candidates.stream().limit(1).forEach(JuryProgram::startBuild);
  }

  /** Validates a generated input before it is run. */
  GenerationResult<TestInput> filterInput(TestInput input)
      throws IOException, InterruptedException {
    // A derived input is only a guess until the real validator has accepted it.
    return timeoutCount.get() < MAX_TIMEOUTS || input.provenance().isDerived()
        ? validate(input)
        : GenerationResult.of(input);
  }

  @Override
  public Optional<SkipReason> findViolation(Case c) throws IOException, InterruptedException {
    Origin origin = c.origin.orElseThrow();
    TestInput input =
        new TestInput(
            c.name, c.input, origin.provenance(), origin.isAtTheLimits(), origin.isValidated());
    switch (input.isValidated() ? GenerationResult.of(input) : validate(input)) {
      case GenerationResult.Skipped<TestInput>(SkipReason reason) -> {
        boolean blocksPass =
            origin.answerSource() instanceof AnswerSource.StoredAnswer
                || reason.kind() == SkipReason.Kind.JURY_TIMEOUT;
        return Optional.of(
            blocksPass
                ? new SkipReason(
                    SkipReason.Kind.UNVERIFIED_FAILURE, reason.file(), reason.message())
                : reason);
      }
      case GenerationResult.Generated<TestInput>(TestInput valid) -> {
        if (!c.mayBeHarderThanBoj() || !valid.isValidated() || !hasUnexpectedEmptyLine(c.input)) {
          return Optional.empty();
        }
        return Optional.of(
            new SkipReason(
                SkipReason.Kind.JURY_ERROR,
                origin.provenance().file(),
                new Message("jury.empty-line", c.name)));
      }
    }
  }

  private GenerationResult<TestInput> validate(TestInput input)
      throws IOException, InterruptedException {
    Optional<JuryProgram> validator = registry.findFirstUsable(candidates);
    if (validator.isEmpty()) return GenerationResult.of(input);
    return cache
        .get(
            () -> runValidator(validator.get(), input), "valid", validator.get().name, input.text())
        .map(_ -> input.asValidated());
  }

  private GenerationResult<String> runValidator(JuryProgram validator, TestInput input)
      throws IOException, InterruptedException {
    long timeoutMillis = getTimeoutMillis(input.text());
    RunResult run = validator.runInWorker(input.text(), timeoutMillis);
    if (run.isResourceLimitExceeded()) {
      timeoutCount.incrementAndGet();
      Message limit =
          run.verdict == Verdict.TIME_LIMIT
              ? new Message("limit.time", ResourceLimits.formatSeconds(timeoutMillis))
              : run.describeLimit();
      Message message = new Message("jury.unvalidated", validator.name, input.name(), limit);
      registry.skipped.putIfAbsent(validator.name, message);
      return GenerationResult.ofSkip(SkipReason.Kind.JURY_TIMEOUT, validator.name, message);
    }
    if (!run.hasFailed()) return GenerationResult.of("");
    return GenerationResult.ofSkip(
        input.provenance().isDerived() ? SkipReason.Kind.REJECTED : SkipReason.Kind.JURY_ERROR,
        input.provenance().file(),
        new Message(
            "jury.refuses", validator.name, input.name(), JuryProgram.extractErrorText(run)));
  }

  private static long getTimeoutMillis(String input) {
    return input.length() > Case.MOST_IF_SMALL
        ? JuryProgram.scaleTimeout(LARGE_INPUT_TIMEOUT_MILLIS, input, MILLIS_PER_MB)
        : SMALL_INPUT_TIMEOUT_MILLIS;
  }

  /** Validators allow an empty line by oversight, and reference solutions then misread it alike. */
  private boolean hasUnexpectedEmptyLine(String input) throws IOException, InterruptedException {
    if (!EMPTY_LINE.matcher(input).find()) return false;
    for (TestCaseFiles stored : files.listStoredCases()) {
      if (EMPTY_LINE.matcher(stored.readInput().stripTrailing()).find()) return false;
    }
    JuryProgram validator = registry.findFirstUsable(candidates).orElseThrow();
    for (String word : List.of("a", "A", "1")) {
      String filled = EMPTY_LINE.matcher(input).replaceAll(word + "\n");
      if (!validator.runInWorker(filled, getTimeoutMillis(filled)).hasFailed()) return true;
    }
    return false;
  }

  boolean isUsable() throws InterruptedException {
    return timeoutCount.get() < MAX_TIMEOUTS && registry.findFirstUsable(candidates).isPresent();
  }
}
