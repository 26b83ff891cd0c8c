package judge.repair.decide;

import static java.util.stream.Collectors.toList;

import boj.language.Executable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.model.Deadline;
import judge.repair.execute.MutantRunner;
import judge.repair.execute.PatchValidator;
import judge.repair.mutate.Mutant;
import judge.syntax.Source;

/** Tries every mutant, and only then decides whether one of them is a sure fix. */
public final class FixSearch {
  /** Each takes seconds, and after this many the mutants that pass are only near misses. */
  private static final int MAX_PROOFS = 3;

  /** How many cases of a whole check the fix passed. */
  public int casesPassed;

  private final Executable program;
  private final Source source;
  private final MutantRunner runner;
  private final PatchValidator validator;
  private final PatchSelector rules;
  private final Deadline deadline;

  public FixSearch(
      Executable program,
      Source source,
      MutantRunner runner,
      PatchValidator validator,
      PatchSelector rules,
      Deadline deadline) {
    this.program = program;
    this.source = source;
    this.runner = runner;
    this.validator = validator;
    this.rules = rules;
    this.deadline = deadline;
  }

  public Optional<Mutant> find(List<Mutant> mutants) throws IOException, InterruptedException {
    mutants.removeIf(mutant -> !rules.preservesProblemConstants(mutant));
    Map<Mutant, Double> scores = runner.run(mutants);
    List<Mutant> passing = filterPassing(mutants, scores);
    if (passing.isEmpty()) {
      passing = filterPassing(createPairs(mutants, scores));
      passing.removeIf(pair -> !rules.preservesProblemConstants(pair));
    }
    passing = excludeCodeDisablingMutants(passing);
    // A mutant that was never tried might have blamed another place.
    for (int proofs = 0; proofs < MAX_PROOFS && !deadline.hasExpired(); proofs++) {
      Optional<Mutant> chosen = rules.selectPatch(passing);
      if (chosen.isEmpty()
          || !rules.fixesNamedMistake(chosen.get())
          || runner.leavesDeadCode(chosen.get())) break;
      casesPassed =
          validator.countPassedCases(program, chosen.get().applyTo(source).stripComments());
      if (casesPassed > 0) return chosen;
      if (validator.known.get(0).isSmall()) runner.addRequiredCase(validator.known.get(0));
      passing.remove(chosen.get());
      passing = filterPassing(passing);
    }
    return Optional.empty();
  }

  private List<Mutant> filterPassing(List<Mutant> mutants)
      throws IOException, InterruptedException {
    return filterPassing(mutants, runner.run(mutants));
  }

  private static List<Mutant> filterPassing(List<Mutant> mutants, Map<Mutant, Double> scores) {
    return mutants.stream().filter(m -> scores.getOrDefault(m, 0.0) == 1).collect(toList());
  }

  /** Two changes of one token each, that each fix some failures or are one change made twice. */
  private static List<Mutant> createPairs(List<Mutant> mutants, Map<Mutant, Double> scores) {
    List<Mutant> pairs = new ArrayList<>();
    for (Mutant one : mutants) {
      if (scores.getOrDefault(one, 0.0) == 0) continue;
      for (Mutant other : mutants) {
        boolean helps = scores.getOrDefault(other, 0.0) > 0;
        boolean earlier = other.getFirstEdit().from < one.getFirstEdit().from;
        if (helps ? !earlier : other.isSameChange(one)) pairs.add(one.combineWith(other));
      }
    }
    pairs.removeIf(Mutant::hasOverlap);
    return pairs;
  }

  private List<Mutant> excludeCodeDisablingMutants(List<Mutant> mutants)
      throws IOException, InterruptedException {
    Map<Mutant, Mutant> origins = new LinkedHashMap<>();
    for (Mutant mutant : mutants) {
      for (Mutant deletion : PatchSelector.listDeletions(source, mutant)) {
        origins.put(deletion, mutant);
      }
    }
    List<Mutant> kept = new ArrayList<>(mutants);
    for (Mutant deletion : filterPassing(new ArrayList<>(origins.keySet()))) {
      kept.remove(origins.get(deletion));
    }
    return kept;
  }
}
