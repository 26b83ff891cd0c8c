package boj.scaffold;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Has judge.jar store cases, so that they are made under its rules of trust. */
final class JudgeLauncher {
  private final MessageBundle words;
  private final Path root;
  private final Path jar;

  JudgeLauncher(MessageBundle words, Path root) {
    this.words = words;
    this.root = root;
    jar = root.resolve("src/judge/target/judge.jar");
  }

  /** Returns whether judge.jar exists and is newer than its sources. */
  boolean isBuilt() throws IOException {
    if (!Files.exists(jar)) return false;
    try (Stream<Path> sources =
        Stream.concat(
            Files.walk(root.resolve("src/judge/java")),
            Files.walk(root.resolve("src/core/java")))) {
      return sources.allMatch(
          source -> source.toFile().lastModified() <= jar.toFile().lastModified());
    }
  }

  /** The problem is added whatever becomes of this, so a failure is only told. */
  void exportCases(String problem, String directory) throws IOException, InterruptedException {
    if (!isBuilt()) {
      words.printMessage("building");
      String maven = File.separatorChar == '/' ? "mvn" : "mvn.cmd";
      ProcessBuilder build =
          new ProcessBuilder(maven, "-B", "-q", "package", "-Dmaven.test.skip", "-pl", "src/judge");
      if (!runSuccessfully(
          build.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD))) {
        words.printMessage("not-built");
        return;
      }
    }
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder store =
        new ProcessBuilder(
            java,
            "-jar",
            root.relativize(jar).toString(),
            problem,
            "--store",
            directory,
            "--lang",
            words.language);
    if (!runSuccessfully(store.inheritIO())) words.printMessage("not-stored");
  }

  private boolean runSuccessfully(ProcessBuilder command) throws InterruptedException {
    try {
      return command.directory(root.toFile()).start().waitFor() == 0;
    } catch (IOException notInstalled) {
      return false;
    }
  }
}
