package judge.model;

import java.io.IOException;
import java.util.List;
import judge.Case;

/** A named source of cases, with a budget. A task lists its phases, and a search runs them. */
public final class Phase {
  /** A day, which stands for no limit. */
  public static final int UNTIMED = 86_400;

  public enum Kind {
    /** The counterexamples of earlier checks. They count only if they fail. */
    REPLAYED("replayed"),
    STORED("stored"),
    /** From a generator that takes a seed. */
    GENERATED("generated"),
    /** From generators that print one input each. */
    FIXED("fixed"),
    /** From the validator. */
    BOUNDARY("made");

    /** The stable name that reaches messages and scripts. */
    public final String id;

    Kind(String id) {
      this.id = id;
    }
  }

  /** Makes one case. Several threads call suppliers at once. */
  public interface TestCaseSupplier {
    GenerationResult<Case> createCase() throws IOException, InterruptedException;
  }

  /** Waits for the programs that the suppliers need, and skips the phase if one is unusable. */
  public interface Source {
    GenerationResult<List<TestCaseSupplier>> openSuppliers()
        throws IOException, InterruptedException;
  }

  public final Kind kind;
  public final String name;
  public final int seconds;
  public final Source source;

  public Phase(Kind kind, String name, int seconds, Source source) {
    this.kind = kind;
    this.name = name;
    this.seconds = seconds;
    this.source = source;
  }

  /**
   * Returns whether its cases are mostly small and cheap, and so worth running after a failure too.
   */
  public boolean hasSmallCases() {
    return kind == Kind.STORED || kind == Kind.GENERATED;
  }

  /** Returns whether both draw on the same source, so that the later one continues the earlier. */
  public boolean hasSameSource(Phase other) {
    return kind == other.kind && name.equals(other.name);
  }
}
