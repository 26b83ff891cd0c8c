package boj.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In each row, a slash stands for a line break. */
class MetadataTest {
  @TempDir Path directory;

  private ProblemMetadata read(String text) throws IOException {
    Files.writeString(directory.resolve("metadata.yaml"), text.replace("/", "\r\n"));
    return ProblemMetadata.of(List.of(directory));
  }

  @ParameterizedTest
  @CsvSource({
    "timeLimitMs: 1000/memoryLimitMb: 128, 3000, 272, 5000",
    "timeLimitMs: 250/extraTime: false/memoryLimitMb: 32, 250, 256, 250",
    "timeLimitMs: 5000/memoryLimitMb: 8/javaTimeLimitMs: 3000/javaMemoryLimitMb: 512, 3000, 512, 17000",
    "\"timeLimitMs\": \"500\" # as stated, 2000, 0, 3500",
    "title: timeLimitMs, 0, 0, 0"
  })
  void appliesBojLimits(String text, int javaMillis, int javaMb, int pythonMillis)
      throws IOException {
    ResourceLimits stated = read(text).getLimits(0, 0);
    assertThat(
            List.of(stated.forJava().millis, stated.forJava().memoryMb, stated.forPython().millis))
        .containsExactly(javaMillis, javaMb, pythonMillis);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "timeLimitMs = 1000",
        "timelimitms: 1000",
        "time_limit_ms: 1000",
        "{title: a, timeLimitMs: 1000}",
        "timeLimitMs:/  1000",
        "timeLimitMs: 1/timeLimitMs: 2",
        "extraTime: no",
        "tolerance: 1e6",
        "tolerance: 1"
      })
  void rejectsMalformedKey(String text) {
    assertThatThrownBy(() -> read(text)).isInstanceOf(ProblemMetadata.InvalidValueException.class);
  }

  @Test
  void treatsZeroLimitAsUnknown(@TempDir Path other) throws IOException {
    Files.writeString(other.resolve("metadata.yaml"), "timeLimitMs: 2000");
    assertThat(read("timeLimitMs: 0").getLimits(0, 0).forJava().millis).isZero();
    assertThat(ProblemMetadata.of(List.of(directory, other)).getLimits(0, 0).millis)
        .isEqualTo(2000);
  }
}
