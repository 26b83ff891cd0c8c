package testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import boj.process.Workspace;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Times a student's day (add, check, save and check again) on this commit and on a baseline commit.
 * For each problem, SOLUTIONS/NUMBER holds the directories "right" and "wrong", or "slow", with one
 * source file in each. TESTCASE_AC must be an absolute path.
 */
public final class WorkflowBenchmark {
  private static final String JAR = "src/judge/target/judge.jar";

  /** The time in which the watcher prepares a problem, as it does while the student types. */
  private static final Duration TYPING_TIME = Duration.ofSeconds(2);

  private final Path baseline;
  private final Path current;
  private final Map<String, List<Timing>> timings = new LinkedHashMap<>();

  private record Timing(String problem, double baselineSeconds, double currentSeconds) {
    double computeRatio() {
      return currentSeconds / baselineSeconds;
    }
  }

  private WorkflowBenchmark(Path directory, String baselineCommit)
      throws IOException, InterruptedException {
    baseline = buildCommit(baselineCommit, directory.resolve("baseline"));
    current = buildCommit("HEAD", directory.resolve("current"));
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length != 2) {
      System.err.println("usage: WorkflowBenchmark BASELINE_COMMIT SOLUTIONS");
      System.exit(2);
    }
    try (Workspace workspace = new Workspace();
        Stream<Path> problems = Files.list(Path.of(args[1]).toAbsolutePath())) {
      WorkflowBenchmark benchmark = new WorkflowBenchmark(workspace.rootDirectory, args[0]);
      for (Path problem : problems.sorted().toList()) benchmark.measureProblem(problem);
      benchmark.measureModuleTest();
      benchmark.timings.forEach(WorkflowBenchmark::printSummary);
    }
  }

  private static Path buildCommit(String commit, Path clone)
      throws IOException, InterruptedException {
    measureSeconds(Repository.getRoot(), 0, "git", "clone", "-q", ".", clone.toString());
    measureSeconds(clone, 0, "git", "checkout", "-q", "--detach", commit);
    measureSeconds(clone, 0, "mvn", "-q", "package", "-DskipTests", "-pl", "src/judge");
    return clone;
  }

  private void measureProblem(Path problem) throws IOException, InterruptedException {
    String number = problem.getFileName().toString();
    if (Files.exists(problem.resolve("slow"))) {
      String[] check = {
        "java", "-jar", JAR, number, findSource(problem.resolve("slow")).toString()
      };
      measureBoth(number, 0, check);
      recordTiming("repeated check, slow", measureBoth(number, 0, check));
      return;
    }
    recordTiming("add", measureBoth(number, 0, "java", "src/testkit/AddProblem.java", number));
    for (String kind : List.of("right", "wrong")) {
      Path source = findSource(problem.resolve(kind));
      int exitCode = kind.equals("right") ? 0 : 1;
      String[] check = {"java", "-jar", JAR, number, source.toString()};
      Timing first = measureBoth(number, exitCode, check);
      if (exitCode == 0) recordTiming("first check", first);
      Timing repeated = measureBoth(number, exitCode, check);
      recordTiming("repeated check, " + kind, repeated);
      recordTiming(
          "save under --watch, " + kind,
          new Timing(
              number, repeated.baselineSeconds(), measureSave(number, source, exitCode == 0)));
    }
  }

  private void measureModuleTest() throws IOException, InterruptedException {
    for (int round = 0; round <= 3; round++) {
      Timing timing = measureBoth("16928", 0, "mvn", "-q", "test", "-pl", "src/boj16928");
      if (round > 0) recordTiming("warm mvn test -pl", timing);
    }
  }

  /** Returns the time from the save of an edited {@code source} to the end of its report. */
  private double measureSave(String number, Path source, boolean isRight)
      throws IOException, InterruptedException {
    Path copy =
        Files.copy(
            source, current.resolve(source.getFileName()), StandardCopyOption.REPLACE_EXISTING);
    Process watcher =
        createCommand(current, "java", "-jar", JAR, number, copy.toString(), "--watch").start();
    try (BufferedReader reports = watcher.inputReader()) {
      readVerdict(reports);
      Thread.sleep(TYPING_TIME);
      long start = System.nanoTime();
      Files.writeString(copy, "\n\n", StandardOpenOption.APPEND);
      String verdict = readVerdict(reports);
      if (verdict.contains(": passed") != isRight) {
        throw new IOException("unexpected verdict: " + verdict);
      }
      return (System.nanoTime() - start) / 1e9;
    } finally {
      watcher.destroy();
      watcher.waitFor();
    }
  }

  private static String readVerdict(BufferedReader reports) {
    return reports.lines().takeWhile(line -> !line.startsWith("Watching.")).toList().getFirst();
  }

  private static Path findSource(Path directory) throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.findFirst().orElseThrow();
    }
  }

  private Timing measureBoth(String number, int exitCode, String... command)
      throws IOException, InterruptedException {
    return new Timing(
        number,
        measureSeconds(baseline, exitCode, command),
        measureSeconds(current, exitCode, command));
  }

  /** Each clone has its own cache, which starts empty. */
  private static ProcessBuilder createCommand(Path directory, String... command) {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true);
    builder.environment().put("XDG_CACHE_HOME", directory.resolve("target/cache").toString());
    return builder;
  }

  private static double measureSeconds(Path directory, int expectedExitCode, String... command)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process = createCommand(directory, command).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != expectedExitCode) {
      throw new IOException("unexpected exit code of " + List.of(command) + ": " + output);
    }
    return (System.nanoTime() - start) / 1e9;
  }

  private void recordTiming(String work, Timing timing) {
    timings.computeIfAbsent(work, _ -> new ArrayList<>()).add(timing);
    System.err.printf(
        Locale.ROOT,
        "%s %s: %.2f s -> %.2f s%n",
        timing.problem(),
        work,
        timing.baselineSeconds(),
        timing.currentSeconds());
  }

  private static void printSummary(String work, List<Timing> timings) {
    Timing worst = Collections.max(timings, Comparator.comparingDouble(Timing::computeRatio));
    System.out.printf(
        Locale.ROOT,
        "%-26s median %.2f (%.2f s), worst %.2f (%s)%n",
        work,
        StartupBenchmark.computeMedian(
            timings.stream().map(Timing::computeRatio).collect(toList())),
        StartupBenchmark.computeMedian(
            timings.stream().map(Timing::currentSeconds).collect(toList())),
        worst.computeRatio(),
        worst.problem());
  }
}
