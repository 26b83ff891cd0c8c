package judge.repair;

import boj.grading.RunResult;
import boj.i18n.InvalidInputException;
import boj.i18n.Message;
import boj.language.CompileException;
import boj.language.Executable;
import boj.language.Executable.BuildMode;
import boj.language.LocalFileRewriter;
import boj.process.MachineLoad;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import judge.Mistake;
import judge.Numbers;
import judge.Problem;
import judge.diagnosis.Evaluator;
import judge.diagnosis.Failure;
import judge.diagnosis.IoErrorKind;
import judge.diagnosis.Judgement;
import judge.diagnosis.NumericAnswer;
import judge.diagnosis.RunDiagnostic;
import judge.diagnosis.SanitizerAnalyzer;
import judge.diagnosis.SanitizerReport;
import judge.model.Deadline;
import judge.model.ProblemDefinition;
import judge.repair.decide.FixSearch;
import judge.repair.decide.PatchSelector;
import judge.repair.execute.MutantRunner;
import judge.repair.execute.PatchValidator;
import judge.repair.mutate.Mutant;
import judge.repair.mutate.Operators;
import judge.search.CaseSample;
import judge.search.ProgramVariant;
import judge.syntax.Allowlist;
import judge.syntax.Source;
import judge.syntax.Syntax;

/** Looks for a change that fixes a failing program. */
public final class Repair {

  /** Several times what an ordinary search takes. After this long, it starts no proof. */
  private static final int SECONDS = 30;

  private final Executable program;
  private final ProblemDefinition definition;
  private final Consumer<Message> progress;

  /** What is known so far. The search adds why it found no fix, and what it skipped. */
  private final List<RunDiagnostic> diagnostics;

  public Repair(
      Executable program,
      ProblemDefinition definition,
      Consumer<Message> progress,
      List<RunDiagnostic> diagnostics) {
    this.program = program;
    this.definition = definition;
    this.progress = progress;
    this.diagnostics = diagnostics;
  }

  public Optional<Fix> findFix(Failure failure) throws IOException, InterruptedException {
    if (program.source == null) return declineSearch(new Message("fix.command"));
    if (failure.result.isFlaky) return declineSearch(new Message("fix.varies"));
    Optional<Syntax> syntax = Syntax.of(program.getLanguage());
    if (syntax.isEmpty()) return declineSearch(new Message("fix.language"));
    if (failure.ioErrorKind.orElse(null) == IoErrorKind.OTHER_PROBLEM) {
      return declineSearch(new Message("fix.other-problem"));
    }
    if (!definition.oracle().hasReference()) return declineSearch(new Message("fix.no-answers"));
    if (!failure.result.testCase.isSmall()) return declineSearch(new Message("fix.too-large"));
    progress.accept(new Message("progress.locating"));
    try {
      return repairAfterIoFix(new Source(syntax.get(), program.source.text), failure);
    } catch (InvalidInputException tooBig) {
      return declineSearch(tooBig.reason);
    }
  }

  private Optional<Fix> declineSearch(Message reason) {
    return abortSearch("fix.declined", reason);
  }

  private Optional<Fix> abortSearch(String key, Object... values) {
    diagnostics.add(RunDiagnostic.ofFact(key, values));
    return Optional.empty();
  }

  /** Where a local file or a debug print hides the logic, a copy without it is checked anew. */
  private Optional<Fix> repairAfterIoFix(Source source, Failure failure)
      throws IOException, InterruptedException {
    boolean readsAFile = failure.ioErrorKind.orElse(null) == IoErrorKind.LOCAL_FILE;
    Source judged =
        readsAFile
            ? new Source(source.syntax, LocalFileRewriter.replaceFileInput(source.text))
            : source;
    Source cut = Allowlist.removeUnsafeBranches(judged);
    OptionalInt unknown = Allowlist.findFirstUnsafeLine(cut);
    if (unknown.isPresent()) {
      return abortSearch("fix.unsafe", program.source.quoteLine(unknown.getAsInt()));
    }
    for (String text : listIoFixes(source, judged, failure)) {
      Source without = new Source(source.syntax, text);
      Judgement.Searched judgement;
      try (ProgramVariant copy =
          ProgramVariant.of(
              program,
              Allowlist.removeUnsafeBranches(without).stripComments(),
              BuildMode.AS_ON_BOJ)) {
        if (!readsAFile
            && !NumericAnswer.of(copy.runInNewProcess(failure.result.testCase)).isPresent()) {
          continue;
        }
        try (SanitizerAnalyzer sanitizerAnalyzer = new SanitizerAnalyzer(copy.program)) {
          judgement =
              new Evaluator(definition.nextSeedLoader().load(), progress)
                  .evaluate(copy.program, copy.workspace, sanitizerAnalyzer::analyzePass);
        }
      } catch (CompileException e) {
        continue;
      }
      Optional<Fix> fix =
          switch (judgement) {
            case Judgement.Passed passed
                when !(passed.sanitizerReport() instanceof SanitizerReport.UndefinedBehavior) ->
                Optional.of(new Fix(program.source, text, passed.search().runs));
            case Judgement.Passed _, Judgement.Borderline _, Judgement.Unverified _ ->
                abortSearch("fix.none");
            case Judgement.Failed failed -> repairSecondFault(without, failed);
          };
      fix.ifPresent(found ->
          found.reasons.add(0, new Message(readsAFile ? "why.local-file" : "why.debug-print")));
      return fix;
    }
    return readsAFile
        ? declineSearch(new Message("fix.local-file"))
        : searchMutants(source, cut, failure);
  }

  /** Returns copies of {@code source} without its local file or its debug prints. */
  private List<String> listIoFixes(Source source, Source withStdin, Failure failure) {
    if (!withStdin.text.equals(source.text)) return List.of(withStdin.text);
    boolean mayHaveDebugPrint =
        failure.ioErrorKind.filter(kind -> kind != IoErrorKind.LOCAL_FILE).isPresent()
            && definition.diagnosisModel().isPresent()
            && !failure.result.output.isEmpty();
    return mayHaveDebugPrint ? DebugPrints.listVariants(source) : List.of();
  }

  private Optional<Fix> repairSecondFault(Source source, Judgement.Failed judgement)
      throws IOException, InterruptedException {
    diagnostics.add(RunDiagnostic.ofFact("fix.behind", judgement.getSummary()));
    judgement.failure().diagnostics.stream()
        .filter(diagnostic -> diagnostic.kind == RunDiagnostic.Kind.MISTAKE)
        .forEach(diagnostics::add);
    return repairAfterIoFix(source, judgement.failure());
  }

  /** The mutants are made from the cut text, whose positions are those of the whole one. */
  private Optional<Fix> searchMutants(Source whole, Source source, Failure failure)
      throws IOException, InterruptedException {
    Deadline deadline =
        new Deadline(definition.clock(), (int) (MachineLoad.measureSlowdown() * SECONDS));
    ProblemDefinition other = definition.nextSeedLoader().load();
    CaseSample sample = new CaseSample(other);
    if (!sample.isEnough()) return declineSearch(new Message("fix.too-few", sample.countInputs()));
    MutantRunner runner = new MutantRunner(program, source, deadline);
    if ((source != whole && !reproducesFailure(source, failure.result))
        || !runner.prepareSuite(sample.stored, sample.generated, failure)) {
      return declineSearch(new Message("fix.no-copy"));
    }
    if (source != whole) diagnostics.add(RunDiagnostic.ofFact("fix.cut"));
    progress.accept(new Message("progress.editing"));
    Optional<Problem> problem = definition.diagnosisModel().map(model -> model.problem);
    Numbers numbers = problem.map(Problem::numbers).orElse(Numbers.NONE);
    List<Mutant> mutants = Operators.generateMutants(source, problem, failure.result.testCase);
    mutants.removeIf(mutant ->
        !mutant.edits.stream()
            .allMatch(s -> whole.text.regionMatches(s.from, source.text, s.from, s.to - s.from)));
    int crashLine = diagnostics.stream().mapToInt(RunDiagnostic::getCrashLine).max().orElse(0);
    PatchSelector rules =
        new PatchSelector(
            source, numbers, crashLine, failure.mistake.map(Mistake::mendedBy).orElse(List.of()));
    PatchValidator validator = new PatchValidator(other, sample.stored, failure.inputs);
    FixSearch search = new FixSearch(program, source, runner, validator, rules, deadline);
    Optional<Mutant> mutant = search.find(mutants);
    if (mutant.isEmpty()) return abortSearch(deadline.hasExpired() ? "fix.late" : "fix.none");
    Fix fix = new Fix(program.source, mutant.get().applyTo(whole).text, search.casesPassed);
    mutant.get().operators.stream()
        .distinct()
        .forEach(operator -> fix.reasons.add(operator.getExplanation()));
    return Optional.of(fix);
  }

  private boolean reproducesFailure(Source source, RunResult failure)
      throws IOException, InterruptedException {
    return ProgramVariant.runOnce(
            program, source.stripComments(), BuildMode.AS_ON_BOJ, failure.testCase)
        .filter(failure::isEquivalentTo)
        .isPresent();
  }
}
