package testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Compares each solution with the floor: a program that only reads stdin and prints 0. */
public final class StartupBenchmark {
  private static final String FLOOR =
      "public class Main { public static void main(String[] args) throws java.io.IOException {"
          + " byte[] bytes = new byte[8192]; while (System.in.read(bytes) >= 0) {}"
          + " System.out.println(0); } }";
  private static final Path GNU_TIME = Path.of("/usr/bin/time");

  private final String name;
  private final Path directory;
  private final Path input;
  private final List<Double> millis = new ArrayList<>();
  private final List<Double> kibibytes = new ArrayList<>();

  private StartupBenchmark(String name, byte[] source, Path input) throws IOException {
    this.name = name;
    this.input = input;
    directory = Files.createDirectories(Path.of("target", "benchmark", name).toAbsolutePath());
    BojCommands.compile(source, directory, 11);
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length > 1 || (args.length == 1 && !args[0].matches("[1-9]\\d{0,5}"))) {
      System.err.println("usage: StartupBenchmark [ROUNDS]");
      System.exit(2);
    }
    int rounds = args.length == 0 ? 300 : Integer.parseInt(args[0]);
    boolean measureMemory = System.getProperty("os.name").equals("Linux") && Files.exists(GNU_TIME);
    Path puyo = Repository.resolveTestdata("11559").resolve("eighteen-chains.in");
    Path snakes = Repository.resolveTestdata("16928").resolve("fifteen-of-each.in");
    List<StartupBenchmark> programs =
        Arrays.asList(
            new StartupBenchmark("floor", FLOOR.getBytes(UTF_8), puyo),
            new StartupBenchmark("floor-again", FLOOR.getBytes(UTF_8), puyo),
            new StartupBenchmark(
                "11559", Files.readAllBytes(Repository.resolveSolution("11559")), puyo),
            new StartupBenchmark(
                "16928", Files.readAllBytes(Repository.resolveSolution("16928")), snakes));

    // Start-up times drift, so each round runs every program, in a new order.
    List<StartupBenchmark> order = new ArrayList<>(programs);
    Random random = new Random(1);
    for (int round = 0; round < rounds; round++) {
      Collections.shuffle(order, random);
      for (StartupBenchmark program : order) program.measureTime();
      if (!measureMemory) continue;
      for (StartupBenchmark program : order) program.measureMemory();
    }

    StartupBenchmark floor = programs.get(0);
    System.out.println("Java " + System.getProperty("java.version") + ", " + rounds + " rounds");
    System.out.printf(Locale.ROOT, "floor        %.1f ms%n", computeMedian(floor.millis));
    for (StartupBenchmark program : programs.subList(1, programs.size())) {
      String memory =
          measureMemory ? formatRatio(program.kibibytes, floor.kibibytes) : "needs GNU time";
      System.out.printf(
          "%-12s time %s  peak memory %s%n",
          program.name, formatRatio(program.millis, floor.millis), memory);
    }
  }

  private void measureTime() throws IOException, InterruptedException {
    long start = System.nanoTime();
    run(BojCommands.createJavaCommand(directory));
    millis.add((System.nanoTime() - start) / 1e6);
  }

  /**
   * Measures in a separate run, because the wrapper's time would pull the time ratios towards 1.
   */
  private void measureMemory() throws IOException, InterruptedException {
    ProcessBuilder java = BojCommands.createJavaCommand(directory);
    java.command().addAll(0, Arrays.asList(GNU_TIME.toString(), "-f", "%M", "-o", "peak"));
    run(java);
    kibibytes.add(Double.valueOf(Files.readAllLines(directory.resolve("peak")).get(0)));
  }

  private void run(ProcessBuilder java) throws IOException, InterruptedException {
    Process process = java.redirectInput(input.toFile()).start();
    if (process.waitFor() != 0) throw new IOException(name + " failed on " + input);
  }

  private static String formatRatio(List<Double> program, List<Double> floor) {
    List<Double> ratios = new ArrayList<>();
    for (int i = 0; i < floor.size(); i++) ratios.add(program.get(i) / floor.get(i));
    return String.format(Locale.ROOT, "%.3f", computeMedian(ratios));
  }

  static double computeMedian(List<Double> values) {
    double[] sorted = values.stream().mapToDouble(Double::doubleValue).sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}
