package judge.repair.execute;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import judge.Case;
import judge.instrument.MutantSchema.CapturedRun;

/** The inputs on which mutants are tried. Most mutants fix nothing, and fail the first. */
final class TestSuite {

  /** One program, on one input, with a limit on its steps. */
  interface Runs {
    CapturedRun runCase(Case c, int steps) throws IOException, InterruptedException;
  }

  /** A mutant that has fixed one input gets this many times as many steps, for longer inputs. */
  private static final int MORE_STEPS = 32;

  /** If the program itself uses a quarter of the steps, they are multiplied by up to this much. */
  private static final int SLOWEST = 16;

  /** A mutant that fixes one fault of two still fails some inputs, so it is tried on this many. */
  private static final int MAX_MISSES = 4;

  final List<Case> failing = new ArrayList<>();

  /** The inputs that the program passes. A mutant gets them once it has fixed every failure. */
  final List<Case> others = new ArrayList<>();

  private int steps;

  TestSuite(int steps) {
    this.steps = steps;
  }

  /** Sorts the inputs by what the program does on them, and learns its steps from a usual one. */
  void calibrateSteps(Runs program, List<Case> failures, List<Case> bundled, Case usual)
      throws IOException, InterruptedException {
    for (int times = 1; times <= SLOWEST; times *= 4) {
      if (program.runCase(usual, times * steps / 4) == CapturedRun.ENDLESS) continue;
      steps *= times;
      break;
    }
    List<Case> endless = new ArrayList<>();
    for (Case c : Stream.concat(failures.stream(), bundled.stream()).distinct().collect(toList())) {
      CapturedRun run = program.runCase(c, steps);

      if (run == CapturedRun.WRONG || run == CapturedRun.CRASHED) {
        failing.add(c);
      } else {
        // An input that was not seen to fail may just be a long game.
        (run == CapturedRun.ENDLESS && failures.contains(c) ? endless : others).add(c);
      }
    }
    failing.addAll(endless);
  }

  /** Takes another input, unless it is so long a run that no mutant could finish it. */
  void offerCase(Runs program, Case c) throws IOException, InterruptedException {
    if (program.runCase(c, MORE_STEPS * steps / 4) != CapturedRun.ENDLESS) others.add(c);
  }

  /**
   * Returns 1 if the mutant passes everything. Otherwise it gives 0, or if a part is requested, the
   * share of the failing inputs that the mutant passes.
   */
  double computeScore(Runs mutant, boolean partWanted) throws IOException, InterruptedException {
    int fixedCount = 0;
    for (int i = 0; i < failing.size(); i++) {
      CapturedRun run =
          mutant.runCase(failing.get(i), fixedCount == 0 ? steps : MORE_STEPS * steps);
      if (run == CapturedRun.PASSED) {
        fixedCount++;
      } else if (!partWanted
          || run == CapturedRun.ENDLESS
          || (fixedCount == 0 && i + 1 == MAX_MISSES)) {
        return 0;
      }
    }
    if (fixedCount < failing.size()) return (double) fixedCount / failing.size();
    for (Case c : others) {
      if (mutant.runCase(c, MORE_STEPS * steps) != CapturedRun.PASSED) return 0;
    }
    return 1;
  }
}
