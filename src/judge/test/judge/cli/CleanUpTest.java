package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import boj.format.TextFile;
import boj.process.Workspace;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a check leaves on the machine. */
@Tag("slow")
class CleanUpTest {
  /** Holds a lock on a file for as long as it lives. */
  private static final String HOLD =
      "java.io.RandomAccessFile f = new java.io.RandomAccessFile(System.getenv(\"LOCK\"), \"rw\");"
          + "f.getChannel().lock(); f.write(1); Thread.sleep(60000); f.close();";

  @TempDir Path directory;
  private Path lock;
  private Path temp;

  @BeforeEach
  void createFiles() throws IOException {
    lock = Files.createFile(directory.resolve("lock"));
    temp = Files.createDirectory(directory.resolve("temp"));
  }

  private Process start(String body) throws IOException {
    ProcessBuilder checker =
        CommandRun.createProcessBuilder(
            temp,
            16928,
            CommandRun.writeProgram(directory, body),
            "--input",
            CommandRun.writeTinyInput(directory));
    checker.environment().put("LOCK", lock.toString());
    // More than the heap of the process that cleans up after a kill.
    checker.environment().put("JAVA_TOOL_OPTIONS", "-Xms64m");
    return checker.start();
  }

  /** Waiting for the lock takes as long as its holder lives, which is past this test's timeout. */
  private void assertNothingIsLeft() throws IOException {
    assertThat(temp).isEmptyDirectory();
    assertThat(lock).isNotEmptyFile();
    try (FileChannel channel = FileChannel.open(lock, WRITE)) {
      channel.lock();
    }
  }

  @Test
  @Timeout(50)
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "destroy() there skips shutdown hooks")
  void killsProgramOnShutdown() throws Exception {
    Process checker = start(HOLD);
    try {
      while (Files.size(lock) == 0 && checker.isAlive()) Thread.sleep(20);
      assertThat(temp).isNotEmptyDirectory();
    } finally {
      checker.destroy();
      checker.waitFor();
    }
    assertNothingIsLeft();
  }

  @Test
  @Timeout(50)
  @EnabledOnOs(value = OS.LINUX, disabledReason = "elsewhere an orphan cannot be found")
  void killsOrphanProcess() throws Exception {
    String body =
        "if (args.length > 0) { "
            + HOLD
            + " }"
            + "new ProcessBuilder(System.getProperty(\"java.home\") + \"/bin/java\", \"-jar\", \"../solution.jar\", \"hold\").start();"
            + "while (new java.io.File(System.getenv(\"LOCK\")).length() == 0) Thread.sleep(20);"
            + "System.out.println(2);";
    assertThat(start(body).waitFor()).isZero();
    assertNothingIsLeft();
  }

  @Test
  @Timeout(50)
  @EnabledOnOs(value = OS.LINUX, disabledReason = "it uses sh and flock")
  void killsCompilerOnShutdown() throws Exception {
    String script = "#!/bin/sh\nexec 9>>\"$LOCK\"; flock 9; echo >&9; sleep 60 & wait";
    Files.writeString(directory.resolve("g++"), script).toFile().setExecutable(true);
    ProcessBuilder builder =
        CommandRun.createProcessBuilder(temp, 16928, Files.createFile(directory.resolve("a.cpp")));
    builder.environment().put("LOCK", lock.toString());
    builder.environment().put("PATH", directory + ":" + System.getenv("PATH"));
    Process checker = builder.start();
    while (Files.size(lock) == 0 && checker.isAlive()) Thread.sleep(20);
    checker.destroy();
    checker.waitFor();
    assertThat(new ProcessBuilder("flock", lock.toString(), "true").start().waitFor()).isZero();
    assertNothingIsLeft();
  }

  @Test
  void releasesClosedWorkspace() throws Exception {
    Workspace workspace = new Workspace();
    workspace.close();
    java.lang.ref.WeakReference<Workspace> closed = new java.lang.ref.WeakReference<>(workspace);
    workspace = null;
    System.gc();
    assertThat(closed.get()).isNull();
  }

  @Test
  void reportsUnusableTempDirectory() throws Exception {
    Files.delete(temp);
    Process checker = start("");
    assertThat(checker.getErrorStream())
        .asString(UTF_8)
        .contains("error: the temporary directory " + temp + " is full or unusable")
        .doesNotContain("\tat ");
    assertThat(checker.getInputStream()).isEmpty();
    assertThat(checker.waitFor()).isEqualTo(2);
  }

  @Test
  @Timeout(50)
  void killsProgramAfterSigkill() throws Exception {
    Process checker = start(HOLD);
    while (Files.size(lock) == 0 && checker.isAlive()) Thread.sleep(20);
    checker.destroyForcibly().waitFor();
    assertThat(lock).isNotEmptyFile();
    try (FileChannel channel = FileChannel.open(lock, WRITE)) {
      channel.lock();
    }
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "it uses ulimit")
  void deletesPartialFile() throws Exception {
    Path saved = directory.resolve("saved");
    ProcessBuilder checker =
        CommandRun.createProcessBuilder(
            temp, 16928, "--run", "echo 1", "--input", "two-rolls", "--save", saved);
    checker.command().addAll(0, Arrays.asList("sh", "-c", "ulimit -f 2; exec \"$@\"", "sh"));
    assertThat(checker.start().waitFor()).isEqualTo(2);
    assertThat(saved).isEmptyDirectory();
  }

  @Test
  @Timeout(50)
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "destroy() there skips shutdown hooks")
  void suppressesErrorOnInterruptedRepair() throws Exception {
    File report = directory.resolve("report").toFile();
    // Each changed copy waits as the program does, so the search is still running when it is
    // stopped.
    LanguagesTest.assumeLanguage("py");
    String right = new TextFile("../testkit/benchmark/16928.py").text;
    Path file =
        Files.writeString(
            directory.resolve("a.py"),
            "sum(range(10 ** 6))\n" + right.replace("rolls[100]", "rolls[99]"));
    Process checker =
        CommandRun.createProcessBuilder(temp, 16928, file, "--random", 0, "--fix")
            .redirectErrorStream(true)
            .redirectOutput(report)
            .start();
    while (report.length() == 0 && checker.isAlive()) Thread.sleep(20);
    Thread.sleep(1000); // The search has begun by then.
    assertThat(checker.isAlive()).as("the search is running").isTrue();
    checker.destroy();
    checker.waitFor();
    assertThat(report)
        .content(UTF_8)
        .contains("wrong answer")
        .doesNotContain("error:", "Exception", "sure fix", "No changes", "where to look");
    assertThat(temp).isEmptyDirectory();
  }
}
