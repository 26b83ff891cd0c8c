package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import judge.Problem;
import judge.Testdata;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubmissionFinderTest {
  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource({
    "11559_puyo.py, 11559",
    "a/BOJ_11559/Main.java, 11559",
    "뿌요뿌요.cpp, 11559",
    "백준/Gold/11559.\u2005Puyo\u2005Puyo/Puyo\u2005Puyo.cc, 11559",
    "2023/1104_PuyoPuyo.kt, 11559",
    "16928/0412_kim.js, 16928",
    "SnakesAndLadders.java, 16928",
    "11559/16928.c, 16928",
    "\u1107\u1162\u11B7\u1100\u116A \u1109\u1161\u1103\u1161\u1105\u1175.py, 16928",
    "16928/kim4821.py, 16928",
    "16928/lee7350/main.py, 16928",
    "16928/kim_4821/Main.java, 16928",
    "kim4821_puyo.py, 11559",
    "16928/BOJ_2178.py,",
    "16928/Main2178.java,",
    "16928/2178_maze.py,",
    "PuyoPuyo_15769.py,",
    "115590.py,",
    "11559/README.md,",
    "11559/2178.py,",
    "15769. PuyoPuyo/PuyoPuyo.cc,",
    "LeetCode/snakes-and-ladders.py,",
    ".history/11559.py,",
    "._11559.py,",
    "cmake-build-debug/11559.java,",
    "node_modules/a/16928.js,"
  })
  void findsAFileForItsOwnProblemOnly(String path, String id) throws IOException {
    assumeTrue(
        System.getProperty("sun.jnu.encoding").equals("UTF-8") || path.matches("\\p{ASCII}*"));
    Path repository = directory.resolve("study");
    Path file = repository.resolve(path);
    Files.createDirectories(file.getParent());
    Files.createFile(file);
    for (String problem : Arrays.asList("11559", "16928")) {
      assertThat(searchDirectory(repository, problem).found).hasSize(problem.equals(id) ? 1 : 0);
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need rights there")
  void followsNoLink() throws IOException {
    Path outside = Files.createDirectory(directory.resolve("outside"));
    Path repository = Files.createDirectory(directory.resolve("study"));
    Files.createSymbolicLink(
        repository.resolve("11559.py"), Files.createFile(outside.resolve("11559.py")));
    Files.createSymbolicLink(repository.resolve("more"), outside);
    assertThat(searchDirectory(repository, "11559").found).isEmpty();
    assertThat(searchDirectory(repository, "11559").skipped).containsOnlyKeys("skipped.link");
  }

  private static SubmissionFinder searchDirectory(Path repository, String id) throws IOException {
    SubmissionFinder finder =
        new SubmissionFinder(Testdata.loadBuiltin(Problem.withId(id), List.of(), 0));
    finder.searchDirectory(repository);
    return finder;
  }

  @ParameterizedTest
  @CsvSource({
    "16928/sol.swift, skipped.language",
    "16928/sol.mjs, skipped.language",
    "16928/a.undefined, skipped.language",
    "16928/build/CMakeFiles/id.cpp, skipped.directory",
    "16928/x64/a.tlog,",
    ".history/16928.py, skipped.directory",
    "SWEA/D2/16928. other/a.java, skipped.directory",
    "Codeforces/16928/a.java, skipped.directory",
    "programmers/16928.py, skipped.directory",
    "java/SWEA_16928.java, skipped.other-problem",
    "16928/2178.py, skipped.other-problem",
    "16928/README.md,",
    "16928/bin/Main.class,",
    "16928/myenv/lib/a.py,",
    "2178/sol.swift,"
  })
  void explainsSkippedFiles(String path, String reason) throws IOException {
    Path repository = directory.resolve("study");
    for (String file : Arrays.asList(path, "16928/myenv/pyvenv.cfg")) {
      Files.createDirectories(repository.resolve(file).getParent());
      Files.createFile(repository.resolve(file));
    }
    SubmissionFinder finder = searchDirectory(repository, "16928");
    assertThat(finder.found).isEmpty();
    assertThat(String.join(" ", finder.skipped.keySet())).isEqualTo(reason == null ? "" : reason);
  }

  @ParameterizedTest
  @CsvSource({
    "정올/16928/a.py, 0",
    "프로그래머스/16928/a.py, 0",
    "boj-swea/16928.py, 1",
    "Programmers/백준/16928.py, 1",
    "sweater/16928.py, 1"
  })
  void skipsOnlyDirectoriesOfOtherJudges(String path, int fileCount) throws IOException {
    assumeTrue(
        System.getProperty("sun.jnu.encoding").equals("UTF-8") || path.matches("\\p{ASCII}*"));
    Files.createDirectories(directory.resolve(path).getParent());
    Files.createFile(directory.resolve(path));
    assertThat(searchDirectory(directory, "16928").found).hasSize(fileCount);
  }
}
