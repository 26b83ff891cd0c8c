package judge.repair.execute;

import static java.util.stream.Collectors.toList;

import boj.language.Executable;
import boj.process.ProcessRunner;
import boj.process.ThreadPool;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import judge.Case;
import judge.diagnosis.Failure;
import judge.instrument.MutantSchema;
import judge.instrument.Trace;
import judge.model.Deadline;
import judge.repair.mutate.Mutant;
import judge.syntax.Node;
import judge.syntax.Source;

/** Builds and runs the mutants of one source, on every core. */
public final class MutantRunner {

  /** Fewer mutants than this share one build, since a second would cost more than it saves. */
  private static final int MIN_TO_SHARE_OUT = 20;

  private static final int KNOWN_FAILURES = 10;

  /** The index of the stored case that sets the step limit. The ones before it are too small. */
  private static final int USUAL_CASE = 4;

  /** How many blocks a mutant may enter on a small input. That takes a few milliseconds. */
  private static final int STEPS_IF_COMPILED = 120_000;

  private static final int STEPS_OF_A_SCRIPT = 16_000;

  private final Executable program;
  private final Source source;
  private final Deadline deadline;
  private final TestSuite suite;
  private final Set<String> live = new HashSet<>();

  /** Without a worker, as for C on Windows, each run costs a process. */
  private final boolean runsAreCheap;

  public MutantRunner(Executable program, Source source, Deadline deadline) {
    this.program = program;
    this.source = source;
    this.deadline = deadline;
    suite = new TestSuite(source.isScript() ? STEPS_OF_A_SCRIPT : STEPS_IF_COMPILED);
    runsAreCheap = program.createWorkerBuilder().isPresent();
  }

  /** Makes the test suite. False if no instrumented copy builds and fails as the program does. */
  public boolean prepareSuite(List<Case> fixed, List<Case> generated, Failure failure)
      throws IOException, InterruptedException {
    List<Case> known = failure.inputs.stream().distinct().limit(KNOWN_FAILURES).collect(toList());
    Case usual = fixed.size() > USUAL_CASE ? fixed.get(USUAL_CASE) : known.get(0);
    try (MutantSchema<Mutant> plain = new MutantSchema<>(program, source, List.of())) {
      if (!plain.build() || !plain.canStart(known.get(0))) return false;
      TestSuite.Runs original = (c, steps) -> plain.runMutant(null, c, steps);
      suite.calibrateSteps(original, known, fixed, usual);
      plain.entered.forEach(block -> live.add(source.joinTokens(block)));
      // Of two blocks with the same words, such as "continue", one may never have run.
      for (Node block : source.nodes) {
        if (block.isBlock && !plain.entered.contains(block)) live.remove(source.joinTokens(block));
      }
      for (Case c : runsAreCheap ? generated : List.<Case>of()) {
        // A program that goes over a limit cannot tell how long a run should be.
        if (failure.result.isResourceLimitExceeded()) suite.others.add(c);
        else suite.offerCase(original, c);
      }
    }
    return !suite.failing.isEmpty();
  }

  /** Returns whether code that runs when the program is right would never run with this change. */
  public boolean leavesDeadCode(Mutant mutant) throws IOException, InterruptedException {
    List<Case> cases = new ArrayList<>(suite.failing);
    cases.addAll(suite.others);
    return !Collections.disjoint(
        live, Trace.findUnreachedBlocks(program, mutant.applyTo(source), cases));
  }

  /** Requires every later mutant to pass {@code c}. */
  public void addRequiredCase(Case c) {
    suite.others.add(0, c);
  }

  /**
   * Returns the score of each mutant that compiles. Some are missing if the deadline passes. A
   * score below 1 means something only if none is 1.
   */
  public Map<Mutant, Double> run(List<Mutant> mutants) throws IOException, InterruptedException {

    int builds = mutants.size() < MIN_TO_SHARE_OUT ? 1 : ProcessRunner.PARALLELISM;
    Map<Integer, List<Mutant>> schemas = new TreeMap<>();
    for (int i = 0; i < mutants.size(); i++) {
      int schema =
          MutantSchema.needsSeparateBuild(program, source, mutants.get(i))
              ? builds + i
              : i % builds;
      schemas.computeIfAbsent(schema, key -> new ArrayList<>()).add(mutants.get(i));
    }
    Map<Mutant, Double> scores = new ConcurrentHashMap<>();
    try (ThreadPool threadPool = new ThreadPool(ProcessRunner.PARALLELISM)) {
      List<Future<?>> started = new ArrayList<>();
      for (List<Mutant> schema : schemas.values()) {
        started.add(threadPool.submitTask(() -> computeScore(schema, scores)));
      }
      for (Future<?> task : started) ThreadPool.getResult(task);
    }
    return scores;
  }

  /** If a build fails and no single mutant is to blame, each half is built by itself. */
  private Void computeScore(List<Mutant> mutants, Map<Mutant, Double> scores)
      throws IOException, InterruptedException {
    if (deadline.hasExpired()) return null;
    try (MutantSchema<Mutant> schema = new MutantSchema<>(program, source, mutants)) {
      if (schema.build()) {
        for (Mutant mutant : schema.mutants) {
          if (deadline.hasExpired()) break;
          // Pairs are made only if no mutant passes alone.
          boolean mayBeOneOfTwo =
              runsAreCheap && mutant.changesOneToken() && !scores.containsValue(1.0);
          scores.put(
              mutant,
              suite.computeScore((c, steps) -> schema.runMutant(mutant, c, steps), mayBeOneOfTwo));
        }
      } else if (schema.mutants.size() > 1) {
        computeScore(schema.mutants.subList(0, schema.mutants.size() / 2), scores);
        computeScore(
            schema.mutants.subList(schema.mutants.size() / 2, schema.mutants.size()), scores);
      }
      return null;
    }
  }
}
