package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A second check does no work twice, and is never served anything stale. */
@Tag("verify")
class RecheckTest extends DoublingProblemFixture {
  /** Python that writes a letter in the log each time that it runs. */
  private String createLoggingCode(char letter) {
    return "with open(r'"
        + directory.resolve("log")
        + "', 'a') as log: log.write('"
        + letter
        + "')\n";
  }

  private String readAndClearLog() throws IOException {
    String log = Files.readString(directory.resolve("log"));
    Files.writeString(directory.resolve("log"), "");
    return log;
  }

  private Path findCacheFile() {
    return directory.resolve("boj-judge").toFile().listFiles()[0].toPath().resolve("memo");
  }

  @Test
  void cachesJuryOutputs() throws IOException {
    writeStressTest(createLoggingCode('g') + GENERATOR);
    writeFile("correct.py", createLoggingCode('c') + RIGHT);
    writeFile("validator.py", createLoggingCode('v'));
    String verdict = check(RIGHT).out.lines().findFirst().get();
    assertThat(readAndClearLog()).contains("g", "c", "v");
    assertThat(check(RIGHT).out).startsWith(verdict);
    assertThat(readAndClearLog()).as("only the stored answer is asked for again").isEqualTo("c");
  }

  @Test
  void runsTheLastCounterexampleFirst() throws IOException {
    writeStressTest(SEED + "print(7 if seed == 25 else seed % 7)");
    assertThat(checkWithDefaults(WRONG_FROM_7).out)
        .contains("of 9 cases run", "generator.py " + getSeed(25));
    assertThat(checkWithDefaults(WRONG_FROM_7).out)
        .contains("1 of 1 case run", "generator.py " + getSeed(25));
    assertThat(problem.toFile().list()).hasSize(4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "generator.py | from size import MOST; import sys; print(7 + int(sys.argv[1])) | 1",
        "size.py | MOST = 8 | 1",
        "singlegen.py | print(9) | 1",
        "correct.py | for n in input().split(): print(0 if n == '5' else 2 * int(n)) | 1",
        "validator.py | assert input() == '1 2 ' | 2"
      })
  void invalidatesCacheOnProgramEdit(String file, String text, int status) throws IOException {
    writeStressTest(SEED + "from size import MOST\nprint(seed % MOST)");
    writeFile("size.py", "MOST = 7");
    writeFile("singlegen.py", "print(3, 3)");
    writeFile("validator.py", "input()");
    assertThat(check(WRONG_FROM_7).status).isZero();
    writeFile(file, text);
    assertThat(check(WRONG_FROM_7).status).isEqualTo(status);
  }

  @Test
  void invalidatesCacheOnCheckerEdit() throws IOException {
    writeFile("checker.py", "import sys\nsys.exit(open(sys.argv[2]).read() != '4\\n2')");
    assertThat(check("print(4); print(2)").status).isZero();
    writeFile("checker.py", "raise SystemExit(1)");
    assertThat(check("print(4); print(2)").status).isEqualTo(1);
  }

  @Test
  void toleratesCorruptCache() throws IOException {
    writeStressTest(SEED + "print(seed)");
    String report = check(WRONG_FROM_7).out;
    byte[] bytes = Files.readAllBytes(findCacheFile());
    for (int at = 30; at < bytes.length; at += 43) bytes[at] ^= 1;
    Files.write(findCacheFile(), bytes);
    assertThat(check(WRONG_FROM_7).out).isEqualTo(report);
    Files.delete(findCacheFile());
    Files.createDirectories(findCacheFile().resolve("in-the-way"));
    assertThat(check(WRONG_FROM_7).out).isEqualTo(report);
  }

  @Test
  void skipsSlowPassedRunOnlyForUnchangedSource() throws Exception {
    writeFile("correct.py", RIGHT);
    writeFile("singlegen.py", "print(*range(20000))");
    Path log = directory.resolve("runs");
    String slow =
        "import time\nnumbers = input().split()\nif len(numbers) > 2: time.sleep(0.3); open(r'"
            + log
            + "', 'a').write('x')\nfor n in numbers: print(2 * int(n))";
    assertThat(checkWithDefaults(slow).out)
        .contains("passed 2 cases")
        .doesNotContain("not repeated");
    Files.delete(log);
    assertThat(checkWithDefaults(slow).out)
        .contains("passed 2 cases", "One slow run was not repeated");
    assertThat(log).doesNotExist();
    assertThat(checkWithDefaults(slow.replace("2 * int(n)", "2 * min(int(n), 6)")).status)
        .isEqualTo(1);
  }

  @Test
  void usesPrecompiledHeaderOnlyWhileHeaderIsUnchanged() throws Exception {
    LanguagesTest.assumeLanguage("cpp");
    writeFile("correct.py", RIGHT);
    writeFile("testlib.h", "#pragma once\n#include <cstdio>\nconst int VALUE = 1;");
    for (int edit = 0; edit < 3; edit++) {
      if (edit == 2) {
        writeFile("testlib.h", "#pragma once\n#include <cstdio>\nconst int VALUE = 7;");
      }
      writeFile(
          "singlegen.cpp",
          "#include \"testlib.h\"\nint main() { printf(\"%d\", VALUE); } // " + edit);
      assertThat(checkWithDefaults(WRONG_FROM_7).status).isEqualTo(edit < 2 ? 0 : 1);
    }
    assumeTrue(System.getProperty("os.name").equals("Linux"), "g++ may be clang");
    try (Stream<Path> files = Files.walk(directory.resolve("boj-judge"))) {
      assertThat(files.filter(file -> file.endsWith("header.gch"))).hasSize(1);
    }
  }
}
