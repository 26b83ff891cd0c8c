package testkit;

import static java.util.Comparator.comparing;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import boj.format.ProblemMetadata;
import boj.format.ProgramRole;
import boj.format.ResourceLimits;
import boj.format.SolutionFiles;
import boj.format.TestCaseFiles;
import boj.format.TextFile;
import boj.grading.ExecutionSlot;
import boj.grading.RunResult;
import boj.grading.Verdict;
import boj.i18n.JudgeException;
import boj.jury.JuryProgram;
import boj.jury.JuryProgramRegistry;
import boj.jury.ProblemPackage;
import boj.jury.TestlibOutputValidator;
import boj.language.CompileException;
import boj.language.DiskCache;
import boj.language.Executable;
import boj.language.JavaExecutable;
import boj.language.Language;
import boj.process.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import judge.Case;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;

/**
 * Pipes each NAME.in through a solution's stdin, and expects NAME.out on its stdout. As on BOJ,
 * each case gets a new process, so a Main may keep static state, close System.out or call
 * System.exit.
 */
final class TestdataRunner {
  /** The timeout of the remaining cases, once one has timed out. */
  private static final int REDUCED_TIMEOUT_MILLIS = 1000;

  /** BOJ's heap, for a problem with no memoryLimitMb. */
  private static final int DEFAULT_MEMORY_MB = 1920;

  private final Path module;
  private final Path solution;
  private final int defaultTimeoutSeconds;
  private final Map<TestCaseFiles, FailureMessage> failures = new ConcurrentHashMap<>();

  /** The cases that timed out beside others, and have no verdict yet. */
  private final Set<TestCaseFiles> timedOut = ConcurrentHashMap.newKeySet();

  private final AtomicInteger slotCount = new AtomicInteger();
  private volatile boolean isTimeoutReduced;

  /** What each case of one problem is run and judged with. */
  private record Session(
      Executable program,
      Workspace workspace,
      ProblemMetadata metadata,
      Case.Checker checker,
      boolean hasTimeLimit) {}

  /** {@code defaultTimeoutSeconds} applies if metadata.yaml has no timeLimitMs. */
  private TestdataRunner(Path module, Path solution, int defaultTimeoutSeconds) {
    this.solution = solution;
    this.module = module;
    this.defaultTimeoutSeconds = defaultTimeoutSeconds;
  }

  /** Returns the tests of each solution in {@code module}, on the cases in {@code directory}. */
  static Stream<DynamicNode> createTests(Path module, Path directory, int defaultTimeoutSeconds)
      throws IOException, InterruptedException {
    SolutionFiles files = SolutionFiles.find(module);
    if (files.solutions().isEmpty()) {
      if (files.templates().isEmpty()) {
        throw createError(module.resolve("main") + " has no solution");
      }
      String reason = files.templates().getFirst().getFileName() + " is still the template";
      return Stream.of(dynamicTest(reason, () -> assumeTrue(false, reason)));
    }
    List<DynamicNode> tests = new ArrayList<>();
    for (Path solution : files.solutions()) {
      Stream<DynamicNode> cases =
          new TestdataRunner(module, solution, defaultTimeoutSeconds).createTests(directory);
      if (files.solutions().size() == 1) return cases;
      tests.add(dynamicContainer(solution.getFileName().toString(), cases));
    }
    return tests.stream();
  }

  /**
   * Surefire lists [10] before [1], so the failure that is shown whole stands apart from the rest.
   */
  private Stream<DynamicNode> createTests(Path directory) throws InterruptedException {
    List<TestCaseFiles> cases;
    try {
      cases = listCases(directory);
      runAll(cases, ProblemPackage.of(directory, Repository.locate()));
    } catch (IOException e) {
      throw createError(e.getMessage());
    }
    cases.sort(comparing(c -> !failures.containsKey(c) || failures.get(c).isSkip()));
    return Stream.of(
        createTest(cases.getFirst(), true),
        dynamicContainer("the other cases", cases.stream().skip(1).map(c -> createTest(c, false))));
  }

  /** Returns the samples first, and then the other cases by size. */
  private static List<TestCaseFiles> listCases(Path directory) throws IOException {
    List<TestCaseFiles> cases = TestCaseFiles.listCases(directory);
    cases.removeIf(
        c -> !c.isUnpaired() && (c.getInputFile().isEmpty() || c.getAnswerFile().isEmpty()));
    if (cases.isEmpty()) {
      throw createError(
          "testdata/" + directory.getFileName() + " has no case: add sample-1.in and sample-1.out");
    }
    Map<TestCaseFiles, Integer> sizes = new HashMap<>();
    cases.forEach(c -> sizes.put(c, measureInput(c)));
    cases.sort(
        comparing((TestCaseFiles c) -> !c.name.startsWith("sample")).thenComparing(sizes::get));
    return cases;
  }

  /** Counts the input's characters except dots and white space, which draw an empty board. */
  private static int measureInput(TestCaseFiles c) {
    try {
      return (int) c.readInput().chars().filter(each -> each != '.' && each > ' ').count();
    } catch (IOException e) {
      return Integer.MAX_VALUE;
    }
  }

  private void runAll(List<TestCaseFiles> cases, ProblemPackage problem)
      throws IOException, InterruptedException {
    ResourceLimits stated =
        Language.of(solution.toString()).bonus.apply(problem.metadata.getLimits(0, 0));
    ResourceLimits limits =
        new ResourceLimits(
            stated.millis > 0 ? stated.millis : 1000 * defaultTimeoutSeconds,
            stated.memoryMb > 0 ? stated.memoryMb : DEFAULT_MEMORY_MB,
            stated.outputKib);
    try (Workspace workspace = new Workspace();
        JuryProgramRegistry registry =
            new JuryProgramRegistry(problem, new DiskCache(module.resolve("target/boj-judge")))) {
      List<JuryProgram> checkers = registry.registerRole(ProgramRole.CHECKER);
      boolean hasSeveralAnswers = !checkers.isEmpty() || problem.metadata.needsChecker();
      Case.Checker checker =
          hasSeveralAnswers ? new TestlibOutputValidator(registry, checkers) : null;
      Executable program =
          solution.endsWith("Main.java")
              ? loadMavenClasses(limits)
              : buildSolution(limits, workspace);
      program.keepWholeOutput();
      Session session =
          new Session(program, workspace, problem.metadata, checker, stated.millis > 0);
      cases.parallelStream().forEach(c -> runCase(c, session, false));
      retryTimedOut(cases, session);
    }
  }

  private Executable buildSolution(ResourceLimits limits, Workspace workspace)
      throws IOException, InterruptedException {
    TextFile source = new TextFile(solution.toString());
    try {
      return Language.of(source.name).buildWithLimits(source, limits, workspace.rootDirectory);
    } catch (CompileException e) {
      throw createError(source.name + " does not compile. " + e.reason);
    }
  }

  /** As in the checker, Python is judged by the better of CPython and PyPy. */
  private static boolean passesUnderPyPy(Executable program, Case c)
      throws IOException, InterruptedException {
    try (Workspace workspace = new Workspace()) {
      Optional<Executable> pypy = program.buildForPyPy(workspace.rootDirectory);
      return pypy.isPresent()
          && !new ExecutionSlot(pypy.get(), workspace, 0).runInNewProcess(c).hasFailed();
    } catch (CompileException e) {
      return false;
    }
  }

  private Executable loadMavenClasses(ResourceLimits limits) throws IOException {
    Path main = module.resolve("main/Main.java");
    if (!Files.exists(module.resolve("target/classes/Main.class"))) {
      throw createError("BOJ starts a class named Main with no package line, and there is none");
    }
    TextFile source = new TextFile(main.toString());
    try (Stream<Path> files = Files.walk(main.getParent())) {
      // Where there is no other source, Maven has already compiled it alone.
      if (files.anyMatch(file -> file.toString().endsWith(".java") && !file.equals(main))) {
        JavaExecutable.requireStandalone(source, System.getProperty("solution.release", "15"));
      }
    } catch (CompileException e) {
      throw createError(
          "Main.java does not compile alone. "
              + e.reason
              + "\nBOJ gets only main/Main.java, so move every class into it.");
    }
    return JavaExecutable.ofClasses(source, limits, module.resolve("target/classes"));
  }

  /**
   * Runs them alone until one fails. Without a time limit, the first timeout has already failed.
   */
  private void retryTimedOut(List<TestCaseFiles> cases, Session session) {
    boolean shouldRetry = session.hasTimeLimit();
    for (TestCaseFiles c : cases) {
      if (!timedOut.contains(c)) continue;
      if (shouldRetry) {
        runCase(c, session, true);
        shouldRetry = !failures.containsKey(c);
      } else {
        failures.put(
            c, FailureMessage.ofSkip(c, "not waited for, since another slow case has failed"));
      }
    }
  }

  private void runCase(TestCaseFiles file, Session session, boolean isRetry) {
    try {
      Case c =
          new Case(
              file.name + ".in",
              file.readInput(),
              file.readExpected(),
              session.metadata().getTolerance(),
              session.checker(),
              null);
      Executable program = session.program();
      ExecutionSlot slot =
          new ExecutionSlot(program, session.workspace(), slotCount.incrementAndGet());
      boolean isReduced = isTimeoutReduced;
      RunResult run =
          isRetry
              ? slot.runInNewProcess(c)
              : slot.runInNewProcess(c, isReduced ? REDUCED_TIMEOUT_MILLIS : program.limits.millis);
      if (!isRetry && run.verdict == Verdict.TIME_LIMIT) {
        isTimeoutReduced = true;
        if (session.hasTimeLimit() || isReduced) {
          timedOut.add(file);
          return;
        }
      }
      if (run.exceededTimeOrMemory() && passesUnderPyPy(program, c)) return;
      if (run.hasFailed()) failures.put(file, FailureMessage.of(file, run, session.hasTimeLimit()));
    } catch (JudgeException e) {
      failures.put(file, FailureMessage.ofError(file, "not judged: " + e.getMessage()));
    } catch (IOException | InterruptedException e) {
      failures.put(file, FailureMessage.ofError(file, String.valueOf(e.getMessage())));
    }
  }

  private DynamicTest createTest(TestCaseFiles c, boolean showsDetails) {
    FailureMessage failure = failures.get(c);
    return dynamicTest(
        c.name,
        () -> {
          if (failure == null) return;
          assumeTrue(!failure.isSkip(), failure.headline());
          throw createError(showsDetails ? failure.toString() : failure.headline());
        });
  }

  /** Returns an error without a stack trace, which would show only this class. */
  private static AssertionError createError(String message) {
    AssertionError error = new AssertionError(message);
    error.setStackTrace(new StackTraceElement[0]);
    return error;
  }
}
