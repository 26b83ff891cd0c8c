package boj.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** macOS is asked through ps, which Linux has too. */
class ProcessRunnerTest {
  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "it finds its own id in /proc")
  void readsResidentSizeWithPs() throws IOException {
    assumeTrue(new File("/bin/ps").exists());
    long self = Long.parseLong(new File("/proc/self").getCanonicalFile().getName());
    assertThat(ProcessRunner.readResidentMb(List.of(self))).isBetween(10L, 10_000L);
  }
}
