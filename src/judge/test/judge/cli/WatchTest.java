package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Each step waits for a line of the report, so no step depends on the machine's speed. */
@Tag("verify")
class WatchTest extends DoublingProblemFixture {
  private static final String WAITING = "Watching.";

  private Process watcher;
  private BufferedReader reports;
  private Path temporaryDirectory;

  private void startWatcher(Object... args) throws IOException {
    temporaryDirectory = Files.createDirectory(directory.resolve("tmp"));
    ProcessBuilder builder =
        CommandRun.createProcessBuilder(temporaryDirectory, args).directory(directory.toFile());
    builder.environment().put("TESTCASE_AC", "");
    watcher = builder.redirectErrorStream(true).start();
    reports = watcher.inputReader(UTF_8);
  }

  @AfterEach
  void stopWatcher() throws InterruptedException {
    if (watcher == null) return;
    watcher.destroy();
    watcher.waitFor();
  }

  private String readReport() throws IOException {
    StringBuilder report = new StringBuilder();
    for (String line = ""; !line.startsWith(WAITING); line = reports.readLine()) {
      report.append(line).append('\n');
      assertThat(watcher.isAlive()).as("the watcher is alive after:%n%s", report).isTrue();
    }
    return report.toString().strip();
  }

  @Test
  void checksWhicheverSolutionIsSaved() throws Exception {
    writeStressTest(GENERATOR);
    Files.move(problem, Files.createDirectory(directory.resolve("testdata")).resolve("1000"));
    Files.createDirectory(directory.resolve("src"));
    startWatcher("--watch", "--random", 10);
    assertThat(readReport()).isEmpty();

    Path solution =
        Files.createDirectories(directory.resolve("src/boj1000/main")).resolve("main.py");
    saveByRename(solution, WRONG_FROM_7);
    assertThat(readReport()).startsWith("main.py: wrong answer");
    saveByRename(solution, "for n in input(");
    assertThat(readReport()).startsWith("main.py: compile error");
    saveByRename(solution, RIGHT);
    assertThat(readReport()).startsWith("main.py: passed 11 cases");

    saveByRename(directory.resolve("testdata/1000/extra.in"), "100");
    assertThat(readReport()).startsWith("main.py: passed 12 cases");
  }

  private void saveByRename(Path file, String text) throws IOException {
    Files.move(
        Files.writeString(file.resolveSibling(".draft"), text),
        file,
        StandardCopyOption.ATOMIC_MOVE);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Process.destroy runs no shutdown hook there")
  void cancelsCheckOnNewSaveAndCleansUp() throws Exception {
    writeFile("metadata.yaml", "timeLimitMs: 100000");
    Path marker = directory.resolve("pid");
    String hang =
        "import os, time\nopen('%1$s.new', 'w').write(str(os.getpid()))\nos.rename('%1$s.new', '%1$s')\ntime.sleep(999)";
    Path solution = writeSolution("a.py", hang.formatted(marker));
    startWatcher(problem, solution, "--watch");
    while (!Files.exists(marker)) Thread.sleep(20);
    ProcessHandle cancelled =
        ProcessHandle.of(Long.parseLong(Files.readString(marker))).orElseThrow();

    saveByRename(solution, RIGHT);
    assertThat(readReport()).startsWith("a.py: passed 1 case");
    while (cancelled.info().command().isPresent()) Thread.sleep(20);
    stopWatcher();
    assertThat(temporaryDirectory).isEmptyDirectory();
  }
}
