package judge.model;

import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import judge.Case;
import judge.Problem;

/** What only our two problems have: mistakes, rules, plays, pictures and a way to shrink. */
public final class DiagnosisModel {
  public final Problem problem;
  public final List<Case> bundled;
  public final InstantSource clock;
  private final long seed;
  private final Map<Integer, Case> probes = new ConcurrentHashMap<>();

  public DiagnosisModel(Problem problem, List<Case> bundled, long seed, InstantSource clock) {
    this.clock = clock;
    this.problem = problem;
    this.bundled = bundled;
    this.seed = seed;
  }

  /** Inputs for the explanation, which are not the search's. */
  public Case generateProbe(int index) {
    return probes.computeIfAbsent(index, key -> problem.generate(seed, index));
  }
}
