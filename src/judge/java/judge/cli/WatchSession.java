package judge.cli;

import static java.util.Comparator.comparing;

import boj.format.RepositoryLayout;
import boj.format.SolutionFiles;
import boj.format.SolutionTemplate;
import boj.format.TextFile;
import boj.i18n.JudgeException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.stream.Stream;
import judge.model.ProblemDefinition;
import judge.report.ConsoleWriter;

/** Checks a solution each time it is saved. One problem at a time stays loaded. */
final class WatchSession {
  private final Invocation invocation;
  private final RepositoryLayout layout;
  private final ConsoleWriter console;

  /** The problem and the files that the command line names. Without a problem, all are watched. */
  private final Optional<String> namedProblem;

  private final List<Path> namedFiles = new ArrayList<>();

  /** The fields below belong to {@code task} while it runs, and otherwise to the main thread. */
  private Optional<Thread> task = Optional.empty();

  private Optional<Target> current = Optional.empty();
  private Optional<ProblemDefinition> definition = Optional.empty();
  private boolean isPrepared;

  /** A problem, and the solution to check if there is one yet. */
  private record Target(String problem, Optional<Path> solution) {}

  WatchSession(Invocation invocation) {
    this.invocation = invocation;
    layout = invocation.layout();
    console = invocation.console();
    namedProblem = invocation.options().operands.stream().findFirst();
  }

  /** Returns only by an exception, as when its thread is interrupted. */
  int run() throws IOException, InterruptedException {
    for (String operand : invocation.options().operands.stream().skip(1).toList()) {
      Path file = TextFile.resolvePath(operand);
      if (!Files.isRegularFile(file)) throw new JudgeException("error.not-a-file", operand);
      namedFiles.add(file.toAbsolutePath().normalize());
    }
    try (SaveMonitor monitor = new SaveMonitor(this::listDirectories)) {
      if (namedProblem.isPresent()) {
        definition = Optional.of(ProblemResolver.loadProblem(namedProblem.get(), invocation));
      }
      current =
          namedProblem.isPresent()
              ? Optional.of(findTarget(namedProblem.get()))
              : findLastEditedProblem();
      if (current.flatMap(Target::solution).isEmpty()) console.printNotice("watch.waiting");
      current.ifPresent(this::startTask);
      while (true) handleChanges(monitor.awaitChanges());
    } finally {
      cancelTask();
      definition.ifPresent(ProblemDefinition::close);
    }
  }

  private List<Path> listDirectories() throws IOException {
    List<Path> directories = new ArrayList<>();
    namedFiles.forEach(file -> directories.add(file.getParent()));
    if (namedProblem.isEmpty()) {
      Collections.addAll(
          directories, layout.root().resolve("src"), layout.root().resolve("testdata"));
    }
    for (String problem :
        namedProblem.isPresent() ? List.of(namedProblem.get()) : layout.listProblemNumbers()) {
      Collections.addAll(
          directories,
          resolveModule(problem),
          resolveModule(problem).resolve("main"),
          resolveCases(problem));
    }
    return directories;
  }

  private Path resolveCases(String problem) throws IOException {
    return (problem.matches("\\d+")
            ? layout.resolveTestdata(problem)
            : TextFile.resolvePath(problem))
        .toAbsolutePath()
        .normalize();
  }

  private Path resolveModule(String problem) throws IOException {
    return layout
        .resolveModule(String.valueOf(resolveCases(problem).getFileName()))
        .toAbsolutePath()
        .normalize();
  }

  private Target findTarget(String problem) throws IOException {
    List<Path> solutions =
        namedFiles.isEmpty() ? SolutionFiles.find(resolveModule(problem)).solutions() : namedFiles;
    return new Target(
        problem, solutions.stream().max(comparing(file -> file.toFile().lastModified())));
  }

  /**
   * Returns the problem that the student is likeliest to save next, to be prepared but not checked.
   */
  private Optional<Target> findLastEditedProblem() throws IOException {
    Map<String, Long> editTimes = new HashMap<>();
    for (String problem : layout.listProblemNumbers()) {
      SolutionFiles files = SolutionFiles.find(resolveModule(problem));
      Stream.concat(files.solutions().stream(), files.templates().stream())
          .forEach(file -> editTimes.merge(problem, file.toFile().lastModified(), Math::max));
    }
    return editTimes.keySet().stream()
        .max(comparing(editTimes::get))
        .map(problem -> new Target(problem, Optional.empty()));
  }

  private void handleChanges(SequencedSet<Path> changed) throws IOException {
    Optional<Target> saved = Optional.empty();
    boolean hasEditedCases = false;
    for (Path file : changed) {
      Optional<String> problem = namedProblem.or(() -> layout.findProblemNumber(file));
      if (problem.isEmpty() || file.getFileName().toString().startsWith(".")) continue;
      if (isSolution(file, problem.get())) {
        saved = Optional.of(new Target(problem.get(), Optional.of(file)));
      } else if (file.getParent().equals(resolveCases(problem.get()))) {
        hasEditedCases |= current.map(Target::problem).equals(problem);
      }
    }
    if (saved.isEmpty() && !hasEditedCases) return;
    cancelTask();
    if (hasEditedCases || !saved.map(Target::problem).equals(current.map(Target::problem))) {
      definition.ifPresent(ProblemDefinition::close);
      definition = Optional.empty();
      isPrepared = false;
    }
    current = saved.isPresent() ? saved : current;
    current.ifPresent(this::startTask);
  }

  /** An empty file is one that the editor has not written yet. */
  private boolean isSolution(Path file, String problem) throws IOException {
    boolean isWatched =
        namedFiles.isEmpty()
            ? file.getParent().equals(resolveModule(problem).resolve("main"))
                && SolutionFiles.isSource(file)
            : namedFiles.contains(file);
    return isWatched && file.toFile().length() > 0;
  }

  private void startTask(Target target) {
    task = Optional.of(Thread.ofPlatform().name("check").start(() -> checkAndPrepare(target)));
  }

  private void cancelTask() {
    console.setMuted(true);
    boolean wasInterrupted = Thread.interrupted();
    while (task.filter(Thread::isAlive).isPresent()) {
      task.get().interrupt();
      try {
        task.get().join(Duration.ofMillis(200));
      } catch (InterruptedException e) {
        wasInterrupted = true;
      }
    }
    console.setMuted(false);
    if (wasInterrupted) Thread.currentThread().interrupt();
  }

  private void checkAndPrepare(Target target) {
    boolean isCheck = false;
    try {
      isCheck =
          target.solution().isPresent() && !SolutionTemplate.isUntouched(target.solution().get());
      if (isCheck && console.isTerminal()) {
        console.printNotice(
            "watch.checking", LocalTime.now().truncatedTo(ChronoUnit.SECONDS), target.problem());
      }
      if (definition.isEmpty()) {
        definition = Optional.of(ProblemResolver.loadProblem(target.problem(), invocation));
      }
      if (isCheck) {
        new ProblemCheck(invocation, definition.get()).checkOne(target.solution().get().toString());
      }
    } catch (IOException | InterruptedException | RuntimeException e) {
      if (isCheck) console.printError(JudgeCommand.describeException(e));
    }
    if (isCheck) console.printNotice("watch.waiting");
    if (!console.isMuted()) definition.ifPresent(this::prepare);
  }

  private void prepare(ProblemDefinition loaded) {
    try {
      loaded.resources().suspend();
      if (!isPrepared) ProblemPreparer.prepare(loaded);
      isPrepared = true;
      loaded.resources().suspend();
      System.gc(); // Returns the memory of large outputs to the system while nothing runs.
    } catch (IOException | InterruptedException | RuntimeException e) {
      // It was cancelled, or the next check will report the same error.
    }
  }
}
