package testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Times the default check of an ordinary reference solution, against one start of the Java one. */
public final class CheckBenchmark {
  private static final int ROUNDS = 5;
  private static final int STARTS_IN_A_ROUND = 15;

  /** Inputs for the checker and for the shell loop, which take a few seconds each. */
  private static final int CHECKED = 2000;

  private static final int LOOPED = 50;

  private CheckBenchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    System.out.println(
        "Java " + System.getProperty("java.version") + ", median of " + ROUNDS + " rounds");
    for (String id : Arrays.asList("11559", "16928")) {
      Path directory =
          Files.createDirectories(Path.of("target", "benchmark", "check-" + id).toAbsolutePath());
      BojCommands.compile(Repository.readShortProgram(id).getBytes(UTF_8), directory, 8);
      Path others = Repository.getRoot().resolve(Path.of("src", "testkit", "benchmark"));
      for (Path file :
          Arrays.asList(
              directory.resolve("Main.java"),
              others.resolve(id + ".py"),
              others.resolve(id + ".cpp"),
              others.resolve(id + ".js"))) {
        measure(id, directory, file);
      }
      if (id.equals("16928")) measureProblemDirectory(directory, others);
    }
  }

  /** Two checks of different length are subtracted, which leaves the builds out. */
  private static void measureProblemDirectory(Path java, Path sources)
      throws IOException, InterruptedException {
    Path problem = Files.createDirectories(java.resolve("problem"));
    Files.write(problem.resolve("correct.cpp"), Files.readAllBytes(sources.resolve("16928.cpp")));
    Files.write(
        problem.resolve("generator.cpp"), Files.readAllBytes(sources.resolve("generator.cpp")));
    measureSeconds(
        createShellCommand(
            java, "for p in correct generator; do g++ -O2 -static problem/$p.cpp -o $p; done"));
    String check = "java -jar \"$0\" problem Main.java --random ";
    measureSeconds(createShellCommand(java, check + 1));
    String loop =
        "for i in $(seq "
            + LOOPED
            + "); do ./generator $i > in; ./correct < in > right;"
            + " java -XX:+UseSerialGC Main < in | cmp - right || exit; done";
    List<Double> ratios = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      // With the seeds of an earlier round or run, the cache would have every answer.
      String unseen = check + (CHECKED + 1) + " --seed " + new Random().nextInt(Integer.MAX_VALUE);
      double extra =
          measureSeconds(createShellCommand(java, unseen))
              - measureSeconds(createShellCommand(java, check + 1));
      ratios.add((CHECKED / extra) / (LOOPED / measureSeconds(createShellCommand(java, loop))));
    }
    System.out.printf(
        Locale.ROOT,
        "A problem directory: %.1f times a shell loop%n",
        StartupBenchmark.computeMedian(ratios));
  }

  private static ProcessBuilder createShellCommand(Path directory, String script) {
    String jar = Repository.getRoot().resolve("src/judge/target/judge.jar").toString();
    return new ProcessBuilder("sh", "-c", script, jar)
        .directory(directory.toFile())
        .redirectOutput(ProcessBuilder.Redirect.DISCARD);
  }

  private static void measure(String id, Path directory, Path file)
      throws IOException, InterruptedException {
    File report = directory.resolve("report").toFile();
    ProcessBuilder start =
        BojCommands.createJavaCommand(directory)
            .redirectInput(Repository.resolveTestdata(id).resolve("sample-1.in").toFile());
    String jar = Repository.getRoot().resolve("src/judge/target/judge.jar").toString();
    ProcessBuilder check =
        new ProcessBuilder(start.command().get(0), "-jar", jar, id, file.toString());
    List<Double> checks = new ArrayList<>();
    List<Double> ratios = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      List<Double> starts = new ArrayList<>();
      for (int i = 0; i < STARTS_IN_A_ROUND; i++) starts.add(measureSeconds(start));
      checks.add(measureSeconds(check.redirectErrorStream(true).redirectOutput(report)));
      ratios.add(checks.get(round) / StartupBenchmark.computeMedian(starts));
    }
    System.out.printf(
        Locale.ROOT,
        "%s %5.1f s %4.0f Java starts  %s%n",
        id,
        StartupBenchmark.computeMedian(checks),
        StartupBenchmark.computeMedian(ratios),
        Files.readAllLines(report.toPath()).get(0));
  }

  private static double measureSeconds(ProcessBuilder program)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    if (program.start().waitFor() != 0) throw new IOException("failed: " + program.command());
    return (System.nanoTime() - start) / 1e9;
  }
}
