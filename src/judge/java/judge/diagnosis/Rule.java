package judge.diagnosis;

import static java.util.Arrays.asList;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toList;

import boj.format.Text;
import boj.grading.RunResult;
import boj.grading.Verdict;
import boj.i18n.Message;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import judge.Problem;
import judge.diagnosis.RunDiagnostic.Kind;
import judge.model.DiagnosisModel;

/** One rule of a problem's lesson, with the bundled cases that try it. */
public final class Rule {
  private static final Properties TABLE = Text.readProperties(Rule.class, "rules.properties");

  public final String name;
  final List<String> cases;
  private final boolean aboutLimits;

  private Rule(String name) {
    this.name = name;
    cases = asList(TABLE.getProperty(name + ".cases").split(" "));
    aboutLimits = TABLE.containsKey(name + ".limits");
  }

  /** Returns the rules of {@code problem}, the simplest first. */
  public static List<Rule> of(Problem problem) {
    return Stream.of(TABLE.getProperty(problem.id()).split(" ")).map(Rule::new).collect(toList());
  }

  /** Returns the one of {@code failures} that breaks the simplest rule. */
  static Optional<RunResult> findFirstFailure(DiagnosisModel model, List<RunResult> failures) {
    for (Rule rule : of(model.problem)) {
      Optional<RunResult> first =
          failures.stream()
              .filter(r -> rule.isBrokenBy(model, r))
              .min(comparingInt(r -> rule.cases.indexOf(r.testCase.name)));
      if (first.isPresent()) return first;
    }
    return Optional.empty();
  }

  static Optional<RunDiagnostic> findTestedRule(DiagnosisModel model, RunResult failure) {
    List<Rule> rules = of(model.problem);
    for (Rule rule : rules) {
      if (!rule.isBrokenBy(model, failure)) continue;
      Message words = new Message("rule." + rule.name);
      int number = rules.indexOf(rule) + 1;
      return Optional.of(
          new RunDiagnostic(
              Kind.RULE, new Message("report.rule", number, model.problem.id(), words)));
    }
    return Optional.empty();
  }

  /**
   * Returns whether {@code failure} is on one of this rule's cases, with the verdict that the rule
   * is about.
   */
  private boolean isBrokenBy(DiagnosisModel model, RunResult failure) {
    return cases.contains(failure.testCase.name)
        && model.bundled.contains(failure.testCase)
        && (aboutLimits ? failure.exceededTimeOrMemory() : failure.verdict == Verdict.WRONG_ANSWER);
  }
}
