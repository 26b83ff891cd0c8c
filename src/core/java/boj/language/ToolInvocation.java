package boj.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import boj.format.ResourceLimits;
import boj.format.Text;
import boj.format.TextFile;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import boj.process.ProcessRunner;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One run of a compiler or an interpreter that the user has installed. */
final class ToolInvocation {
  static final boolean WINDOWS = File.separatorChar == '\\';

  /** Node is told that it has nearly this much, whatever the memory limit. */
  private static final int MIN_STACK_MB = 64;

  final boolean succeeded;
  final String output;

  private ToolInvocation(boolean succeeded, String output) {
    this.succeeded = succeeded;
    this.output = output;
  }

  /**
   * Returns the error for a run that failed without naming the user's file, as when it was killed.
   */
  JudgeException createToolError(String name) {
    String words = Text.abbreviateMiddle(Text.normalizeSpaces(output), 80);
    return new JudgeException(
        "error.tool", name, words.isEmpty() ? new Message("actual.nothing") : words);
  }

  /** Arguments hold only names that the checker chose, and no shell reads them. */
  static ToolInvocation run(Path directory, String... command)
      throws IOException, InterruptedException {
    File log = directory.resolve("tool.log").toFile();
    ProcessBuilder builder = createCleanProcessBuilder(command).directory(directory.toFile());
    builder.environment().put("LANGUAGE", "en"); // Its errors are read here.
    builder.environment().put("JAVA_OPTS", "-Xmx1g -XX:TieredStopAtLevel=1"); // For kotlinc.
    builder.environment().put(WINDOWS ? "TMP" : "TMPDIR", directory.toString());
    Process process =
        ProcessRunner.start(builder.redirectErrorStream(true).redirectOutput(log), directory);
    try {
      process.getOutputStream().close();
      if (!process.waitFor(2, TimeUnit.MINUTES)) {
        throw new JudgeException("error.stuck", command[0]);
      }
    } finally {
      ProcessRunner.killProcessTree(process);
    }
    return new ToolInvocation(
        process.exitValue() == 0, new String(Files.readAllBytes(log.toPath()), UTF_8).trim());
  }

  /**
   * Returns what it prints, or null. Windows and macOS have stand-ins that only offer to install.
   */
  static String queryOutput(Path directory, String... command) throws InterruptedException {
    try {
      ToolInvocation run = run(directory, command);
      return run.succeeded ? run.output : null;
    } catch (IOException e) {
      return null;
    }
  }

  /**
   * Returns the first three errors in a compiler's output. The pattern's groups are a line and a
   * reason.
   */
  static String extractErrors(Pattern pattern, String output, TextFile source) {
    List<String> errors = new ArrayList<>();
    for (Matcher error = pattern.matcher(output); error.find() && errors.size() < 3; ) {
      errors.add(source.quoteLine(Long.parseLong(error.group(1))) + "\n  " + error.group(2));
    }
    return String.join("\n", errors);
  }

  /** Removes the environment variables that would make a run differ from BOJ's. */
  static ProcessBuilder createCleanProcessBuilder(String... command) {
    ProcessBuilder builder = new ProcessBuilder(command);
    Map<String, String> environment = builder.environment();
    environment
        .keySet()
        .removeIf(name -> name.matches("PYTHON(?!HOME).*|.*JAVA.*OPTIONS|NODE_.*|FORCE_COLOR"));
    environment.put("PYTHONUTF8", "1");
    environment.put("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
    return builder;
  }

  /** Raises the stack to the memory limit where a shell can, and leaves no core file. */
  static ProcessBuilder createLargeStackProcessBuilder(ResourceLimits limits, String... command) {
    ProcessBuilder builder = createCleanProcessBuilder(command);
    String script =
        "{ ulimit -s "
            + Math.max(limits.memoryMb, MIN_STACK_MB) * 1024
            + " || ulimit -s $(ulimit -Hs); ulimit -c 0; } 2>/dev/null; exec \"$@\"";
    if (!WINDOWS) builder.command().addAll(0, Arrays.asList("/bin/sh", "-c", script, "sh"));
    return builder;
  }

  /** Copies one of the checker's resources, from this package's directory. */
  static void extractResource(String name, Path file) throws IOException {
    Files.createDirectories(file.getParent());
    try (InputStream resource = ToolInvocation.class.getResourceAsStream(name)) {
      Files.copy(resource, file, StandardCopyOption.REPLACE_EXISTING);
    }
  }
}
