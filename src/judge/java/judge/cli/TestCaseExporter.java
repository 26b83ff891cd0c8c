package judge.cli;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import boj.format.Excerpt;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import judge.Case;
import judge.diagnosis.Judgement;
import judge.model.ProblemDefinition;
import judge.model.SkipReason;
import judge.model.StaleExpectedOutputException;
import judge.report.ConsoleWriter;
import judge.report.CounterexampleWriter;
import judge.search.CaseSample;

/** Saves a few small cases of a problem, so that mvn test has something to run. */
final class TestCaseExporter {
  private static final int CASES = 8;

  private TestCaseExporter() {}

  /** Each case is as sure as one that could fail a solution. */
  static int exportCases(ProblemDefinition definition, String directory, ConsoleWriter console)
      throws IOException, InterruptedException {
    if (!definition.oracle().hasReference()) {
      throw new JudgeException(
          "error.no-solution", Message.join(definition.healthCheck().listUnusablePrograms()));
    }
    CaseSample sample = new CaseSample(definition);
    Set<String> answers = new HashSet<>();
    // Short inputs can be followed by hand, and different answers catch more.
    List<Case> candidates = new ArrayList<>(sample.generated);
    candidates.sort(comparing(TestCaseExporter::isLongCase));
    Set<Case> repeats = candidates.stream().filter(c -> !answers.add(c.expected)).collect(toSet());
    candidates.sort(comparing(TestCaseExporter::isLongCase).thenComparing(repeats::contains));
    int stored = 0;
    for (Case c : candidates) {
      try {
        Optional<SkipReason> skip = definition.verifyCase(c, true, _ -> false).getSkipReason();
        if (skip.isPresent()) {
          sample.skipReason = Optional.of(skip.get().message());
          continue;
        }
        CounterexampleWriter.saveCase(c, Optional.empty(), directory, "generated");
        if (++stored == CASES) break;
      } catch (StaleExpectedOutputException e) {
        return exportCases(definition, directory, console);
      }
    }
    if (stored == 0) {
      throw new JudgeException(
          "error.none-stored", sample.skipReason.orElse(new Message("boundary.only-large")));
    }
    console.printMessage("report.stored", stored, directory);
    return Judgement.EXIT_PASSED;
  }

  private static boolean isLongCase(Case c) {
    return !Excerpt.isShort(c.input) || !Excerpt.isShort(c.expected);
  }
}
