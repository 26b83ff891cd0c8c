package testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import boj.format.ResourceLimits;
import boj.process.MemoryPolicy;
import boj.process.MonitoredProcess;
import boj.process.ProcessResult;
import boj.process.TerminationReason;
import boj.process.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.stream.Stream;

/** What one run of a solution gave. Line breaks are LF on every system. */
public final class CapturedRun {

  public final int status;
  public final String out;
  public final String err;

  CapturedRun(int status, String out, String err) {
    this.status = status;
    this.out = out.replace("\r\n", "\n");
    this.err = err.replace("\r\n", "\n");
  }

  /** Unless {@code endOfFile} is set, stdin stays open as an IDE's console does. */
  public static CapturedRun ofProcess(
      ProcessBuilder builder, String input, boolean endOfFile, int timeoutSeconds)
      throws IOException, InterruptedException {
    try (Workspace workspace = new Workspace()) {
      builder.redirectOutput(workspace.rootDirectory.resolve("stdout").toFile());
      ResourceLimits limits =
          new ResourceLimits(
              1000 * timeoutSeconds, Integer.MAX_VALUE, 1024 * ResourceLimits.MAX_OUTPUT_MB);
      MonitoredProcess child =
          MonitoredProcess.start(builder, workspace.rootDirectory, limits, MemoryPolicy.RESIDENT);
      OutputStream stdin = child.process.getOutputStream();
      try {
        stdin.write(input.getBytes(UTF_8));
        if (endOfFile) stdin.close();
        else stdin.flush();
      } catch (IOException e) {
        // The process has exited without reading its input, which its result will show.
      }
      ProcessResult exit = child.awaitExit(limits.millis);
      assertThat(exit.terminationReason())
          .as("%s", builder.command())
          .isEqualTo(TerminationReason.EXITED);
      return new CapturedRun(exit.status(), exit.stdout(), exit.stderr());
    }
  }

  /** Asserts the answer on stdout, exit 0, and these warnings and nothing else on stderr. */
  public void assertAnswer(int answer, String... warnings) {
    assertResult(
        0, answer + "\n", Stream.of(warnings).map(w -> "warning: " + w + "\n").collect(joining()));
  }

  /** Asserts this one error on stderr, nothing on stdout, and exit 1. */
  public void assertError(String error) {
    assertResult(1, "", "error: " + error + "\n");
  }

  private void assertResult(int expectedStatus, String expectedOut, String expectedErr) {
    CapturedRun expected = new CapturedRun(expectedStatus, expectedOut, expectedErr);
    assertThat(Arrays.asList(status, out, err))
        .withFailMessage("expected: %s actual: %s", expected, this)
        .isEqualTo(Arrays.asList(expectedStatus, expectedOut, expectedErr));
  }

  /** Returns the result on one line, with a slash for each line break. */
  @Override
  public String toString() {

    return (out.isEmpty() ? "(nothing)" : formatOnOneLine(out))
        + (status == 0 ? "" : ", exit " + status)
        + (err.isEmpty() ? "" : ", stderr: " + formatOnOneLine(err));
  }

  private static String formatOnOneLine(String text) {
    String line = text.replaceFirst("\n\\z", "").replace('\n', '/').replaceAll("\\p{Cc}", " ");
    return line.length() <= 240 ? line : line.substring(0, 240) + "...";
  }
}
