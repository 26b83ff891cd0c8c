package judge.loader;

import static java.util.stream.Collectors.joining;

import boj.i18n.JudgeException;
import boj.i18n.Message;
import boj.jury.JuryProgramRegistry;
import boj.jury.ProblemPackage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import judge.Case;
import judge.model.HealthCheck;
import judge.model.Phase;
import judge.model.PhaseResult;
import judge.model.SearchResult;
import judge.model.SkipReason;

/** Finds the defects of a problem directory that make a pass meaningless or incomplete. */
record PackageHealthCheck(
    ProblemPackage files,
    JuryProgramRegistry registry,
    ReferenceOracle oracle,
    PackageTestSource source)
    implements HealthCheck {
  @Override
  public void requireValidPass(SearchResult search) throws IOException, InterruptedException {
    oracle.auditStoredCases();
    Message skipped = Message.join(List.copyOf(listSkippedFiles(search).values()));
    Optional<SkipReason> unverified =
        search
            .streamSkipReasons()
            .filter(reason -> reason.kind() == SkipReason.Kind.UNVERIFIED_FAILURE)
            .findFirst();
    if (unverified.isPresent()) {
      throw new JudgeException("error.unearned", unverified.get().message());
    }
    if (source.generatesInputs()) files.requireRoleNames();
    if (source.generatesInputs() && lacksUsableGenerator(search)) {
      throw new JudgeException("error.unearned", new Message("jury.none-served", skipped));
    }

    if (search.runs == 0) {
      throw new JudgeException("error.nothing-run", adviseMoreInputs(), skipped);
    }
  }

  @Override
  public Optional<Message> findMissingAnswers(SearchResult search) throws InterruptedException {
    Optional<Case> unanswered = search.getUnansweredCase();
    if (unanswered.isEmpty() || oracle.hasReference()) return Optional.empty();
    Message skipped = Message.join(List.copyOf(listSkippedFiles(search).values()));
    return Optional.of(
        new Message(
            "error.no-answers", unanswered.get().name, files.home, skipped, files.adviseUpdate()));
  }

  /** The fixed generators count only where there is no other. */
  private boolean lacksUsableGenerator(SearchResult search) {
    Phase.Kind kind = source.hasSeededGenerator() ? Phase.Kind.GENERATED : Phase.Kind.FIXED;
    return search.streamPhases(kind).noneMatch(PhaseResult::isMostlyValid)
        && !search.listJuryErrors().isEmpty()
        && search.streamPhases(kind).anyMatch(phaseResult -> !phaseResult.skipped.isEmpty());
  }

  @Override
  public Map<String, Message> listSkippedFiles(SearchResult search) {
    Map<String, Message> all =
        source.generatesInputs() ? files.listIgnoredPrograms() : new TreeMap<>();
    all.putAll(search.listJuryErrors());
    all.putAll(registry.skipped);
    all.replaceAll((file, reason) -> new Message("skipped.file", file, reason));
    return all;
  }

  @Override
  public List<Message> listUnusablePrograms() {
    return registry.skipped.keySet().stream()
        .sorted()
        .map(file -> new Message("skipped.file", file, registry.skipped.get(file)))
        .toList();
  }

  @Override
  public Message adviseMoreInputs() {
    return files.adviseMoreInputs();
  }

  @Override
  public List<Message> describeSources() {
    Message directories =
        new Message(
            "about.directories", files.paths.stream().map(Path::toString).collect(joining(", ")));
    Optional<Message> checker =
        oracle.outputValidator.getName().map(name -> new Message("summary.checker", name));
    return Stream.concat(Stream.of(directories), checker.stream()).toList();
  }

  @Override
  public boolean isLimitAssumed() {
    return files.lacksLimit();
  }
}
