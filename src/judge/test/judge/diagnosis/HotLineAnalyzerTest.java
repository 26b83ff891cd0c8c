package judge.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import boj.format.TextFile;
import java.io.IOException;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class HotLineAnalyzerTest {
  private static Optional<RunDiagnostic> selectLine(String samples) throws IOException {
    return HotLineAnalyzer.selectLine(
        samples.chars().mapToObj(digit -> digit - '0').toList(),
        new TextFile("a.py", "read\nscan\nprint\n".getBytes(UTF_8)));
  }

  @Test
  void ignoresSamplesFromReadingTheInput() throws IOException {
    assertThat(selectLine("1111111111" + "2222222233").orElseThrow().observations.toString())
        .contains("80%", "a.py:2");
  }

  @Test
  void namesNoLineUnlessOneHasMostSamples() throws IOException {
    assertThat(selectLine("123".repeat(10))).isEmpty();
    assertThat(selectLine("222")).isEmpty();
  }
}
