package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as students keep them. */
@Tag("verify")
class FileFormsTest {
  private static final String MAIN =
      "{ public static void main(String[] a) { System.out.print(2); } }";
  private static final String PASSED = "Mine.java: passed 1 case\n";
  private static final String BEFORE = "Before BOJ would take this file:\n  - ";

  @TempDir Path directory;

  private CommandRun check(byte[] source) throws IOException {
    Path file = Files.write(directory.resolve("Mine.java"), source);
    CommandRun check = new CommandRun(16928, file, "--input", CommandRun.writeTinyInput(directory));
    assertThat(file).hasBinaryContent(source);
    assertThat(directory.toFile().list()).containsExactlyInAnyOrder("Mine.java", "input.txt");
    return check;
  }

  private CommandRun check(String source) throws IOException {
    return check(source.replace("@", MAIN).getBytes(UTF_8));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "package boj.gold; public class Main @ | remove the package line",
        "/* public class Main */ class Solution @ | rename class Solution to Main",
        "class Aid { public static void main(String[] a) {} } public class B @ | rename class B to Main",
        "class Main { static class Inner @ } | move main to a top-level class named Main",
        "public class Node {} public class Main @ | remove public from class Node"
      })
  void reportsRequiredChanges(String source, String change) throws IOException {
    CommandRun check = check(source);
    assertThat(check.out).isEqualTo(PASSED + BEFORE + change + "\n");
    assertThat(check.status).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "x-windows-949, was read as CP949",
    "UTF-16, was read as UTF-16",
    "UTF-8, is UTF-8 with a BOM"
  })
  void readsHangulInAnyEncoding(Charset charset, String diagnostic) throws IOException {
    String source = (charset.equals(UTF_8) ? "\uFEFF" : "") + "// 풀이\r\npublic class 뱀과사다리 " + MAIN;
    assertThat(check(source.getBytes(charset)).out)
        .startsWith(PASSED + BEFORE + "rename class 뱀과사다리 to Main\n")
        .endsWith("plain UTF-8 (it " + diagnostic + ")\n");
  }

  @Test
  void requiresNoChangeForValidFile() throws IOException {
    assertThat(check("// package x; System.setIn 주석\r\nclass Node {}\r\nclass Main @").out)
        .isEqualTo(PASSED);
  }

  @Test
  void readsAPathWithSpacesAndHangul() throws IOException {
    assumeTrue(Charset.forName(System.getProperty("sun.jnu.encoding")).newEncoder().canEncode('뱀'));
    Path home = Files.createDirectory(directory.resolve("내 풀이"));
    Path file = CommandRun.writeProgram(home, "System.out.println(2);");
    assertThat(new CommandRun(16928, file, "--input", CommandRun.writeTinyInput(home)).status)
        .isZero();
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_17)
  void reportsJavaNewerThanBoj() throws IOException {
    assertThat(check("record Node(int x) {}\nclass Main @").out)
        .startsWith(PASSED + BEFORE + "use nothing newer than Java 15 (Mine.java:1: record");
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_15)
  void recommendsJava15() throws IOException {
    assertThat(check("class Node { int x = switch (1) { default -> 2; }; }\nclass Main @").out)
        .startsWith(PASSED + BEFORE + "choose Java 15 as the language (Mine.java:1: class Node");
  }

  @ParameterizedTest
  @EnabledForJreRange(min = JRE.JAVA_25)
  @ValueSource(
      strings = {
        "void main() { IO.println(2); }",
        "class Main { void main(String[] a) { System.out.print(2); } }"
      })
  void runsTheMainOfJava25(String source) throws IOException {
    assertThat(check(source).out)
        .startsWith(PASSED)
        .contains("start from public static void main(String[] args)");
  }

  @Test
  void reportsLocalFile() throws IOException {
    Path file =
        CommandRun.writeProgram(
            directory, "System.setIn(new java.io.FileInputStream(\"input.txt\"));");
    assertThat(new CommandRun(16928, file, "--input", CommandRun.writeTinyInput(directory)).out)
        .contains("runtime error", "FileNotFoundException", "(local-file)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "class Main { int x = y; } | Mine.java:1: class Main { int x = y; }",
        "class Main { judge.Case c; } | package judge does not exist",
        "class Main { static int main(String[] a) { return 0; } } | no class has public static void main",
        "'' | no class has public static void main"
      })
  void reportsACompileError(String source, String message) throws IOException {
    CommandRun check = check(source);
    assertThat(check.out).startsWith("Mine.java: compile error\n").contains(message);
    assertThat(check.status).isEqualTo(1);
  }

  @Test
  void suggestsImportAndDeduplicatesErrors() throws IOException {
    assertThat(check("class Main { Scanner in = new Scanner(System.in); }").out)
        .contains("\nan import is missing: add import java.util.*;\n")
        .containsOnlyOnce("cannot find symbol");
  }
}
