package boj.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiskCacheTest {
  @Test
  void keepsTheEntriesThatWereUsedLast(@TempDir Path home) throws IOException {
    for (int day : new int[] {2, 1, 3}) {
      Path entry = Files.createDirectory(home.resolve("day-" + day));
      Files.write(entry.resolve("Main.exe"), new byte[100]);
      Files.setLastModifiedTime(entry, FileTime.from(day, TimeUnit.DAYS));
    }
    DiskCache.evictEntries(home, 250);
    assertThat(home.toFile().list()).containsOnly("day-2", "day-3");
  }

  @Test
  void evictsLargeInputsBeforeOlderBuilds(@TempDir Path home) throws IOException {
    for (String name : List.of("build", DiskCache.LARGE_PREFIX + "inputs")) {
      Files.write(Files.createDirectory(home.resolve(name)).resolve("file"), new byte[100]);
    }
    Files.setLastModifiedTime(home.resolve("build"), FileTime.from(1, TimeUnit.DAYS));
    DiskCache.evictEntries(home, 150);
    assertThat(home.toFile().list()).containsOnly("build");
  }

  @Test
  void leavesNoPartialFileAfterFailedWrite(@TempDir Path home) throws IOException {
    Path occupied = Files.createDirectories(home.resolve("entry/child")).getParent();
    assertThatThrownBy(() -> DiskCache.write(occupied, new byte[100]))
        .isInstanceOf(IOException.class);
    assertThat(home.toFile().list()).containsOnly("entry");
  }
}
