package testkit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The arguments. */
public interface CommandLineTests extends Solution {
  @Test
  default void printsHelpOnStdout() {
    CapturedRun run = run("", "--help");
    assertThat(run.out).matches("usage: java Main .*--trace.*\nCounts .*\n");
    assertThat(run.err).isEmpty();
    assertThat(run.status).isZero();
  }

  @Test
  default void printsUsageForUnknownArgument() {
    CapturedRun run = run(readSample(), "--trace", "input.txt");
    assertThat(run.err).isEqualTo(run("", "--help").out);
    assertThat(run.out).isEmpty();
    assertThat(run.status).isEqualTo(2);
  }
}
