package judge.search;

import boj.i18n.Message;
import java.io.IOException;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import judge.Case;
import judge.model.Deadline;
import judge.model.GenerationResult;
import judge.model.Phase;
import judge.model.ProblemDefinition;
import judge.model.SkipReason;

/** The first of a task's cases that are small, made without running any solution on them. */
public final class CaseSample {
  /** Enough to drop most near misses of a fix, which would otherwise cancel a true one out. */
  private static final int GENERATED = 150;

  /** With fewer different inputs than this, too many changes would pass by luck. */
  private static final int MIN_INPUT_COUNT = 40;

  /** A slow generator gets longer only until it has given the fewest. */
  private static final int SECONDS = 2;

  public final List<Case> stored = new ArrayList<>();
  public final List<Case> generated = new ArrayList<>();

  /** Why the first input that gave no case was skipped. */
  public Optional<Message> skipReason = Optional.empty();

  private final InstantSource clock;
  private final Set<String> inputs = new HashSet<>();

  public CaseSample(ProblemDefinition problem) throws IOException, InterruptedException {
    clock = problem.clock();
    for (Phase phase : problem.testSource().createPhases(false)) {
      if (!phase.hasSmallCases() && !(phase.kind == Phase.Kind.BOUNDARY && generated.isEmpty())) {
        continue;
      }
      if (generated.size() >= GENERATED) continue;
      GenerationResult<List<Phase.TestCaseSupplier>> suppliers = phase.source.openSuppliers();
      suppliers.getSkipReason().ifPresent(this::recordSkip);
      addCases(
          suppliers.toOptional().orElse(List.of()),
          phase.kind == Phase.Kind.STORED ? stored : generated);
    }
  }

  private void addCases(List<Phase.TestCaseSupplier> suppliers, List<Case> cases)
      throws IOException, InterruptedException {
    Deadline deadline = new Deadline(clock, SECONDS);
    for (Phase.TestCaseSupplier supplier :
        suppliers.subList(0, Math.min(suppliers.size(), 2 * GENERATED))) {
      if (generated.size() >= GENERATED || (isEnough() && deadline.hasExpired())) return;
      switch (supplier.createCase()) {
        case GenerationResult.Generated<Case>(Case c) -> {
          if (c.isSmall() && c.expected != null && inputs.add(c.input)) cases.add(c);
        }
        case GenerationResult.Skipped<Case>(SkipReason reason) -> {
          recordSkip(reason);
          if (reason.kind() == SkipReason.Kind.JURY_TIMEOUT) return;
        }
      }
    }
  }

  private void recordSkip(SkipReason reason) {
    if (skipReason.isEmpty() && reason.kind() != SkipReason.Kind.REDUNDANT) {
      skipReason = Optional.of(reason.message());
    }
  }

  public boolean isEnough() {
    return countInputs() >= MIN_INPUT_COUNT;
  }

  public int countInputs() {
    return inputs.size();
  }
}
