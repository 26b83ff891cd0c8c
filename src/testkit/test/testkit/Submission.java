package testkit;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;

/** A made-up problem in a test's directory, and what the file tests say of a Main for it. */
final class Submission {
  private final Path module;
  final Path cases;

  Submission(Path directory) {
    module = directory.resolve("boj1000");
    cases = directory.resolve("1000");
  }

  Submission writeFile(String name, String text) throws IOException {
    Files.writeString(Files.createDirectories(cases).resolve(name), text);
    return this;
  }

  Submission withCase(String name, String input, String answer) throws IOException {
    return writeFile(name + ".in", input).writeFile(name + ".out", answer);
  }

  Submission writeSource(String name, String text) throws IOException {
    Files.writeString(Files.createDirectories(module.resolve("main")).resolve(name), text);
    return this;
  }

  /** Returns the messages of the cases that fail. The statements start on line 2 of Main.java. */
  List<String> collectFailures(String statements) throws IOException, InterruptedException {
    writeSource(
        "Main.java",
        "import java.util.*; public class Main { static int calls;"
            + " static Scanner in = new Scanner(System.in);"
            + " public static void main(String[] args) throws Exception {\n"
            + statements
            + "}}");
    String classes = Files.createDirectories(module.resolve("target/classes")).toString();
    String main = module.resolve("main").toString();
    String[] arguments = {
      "-encoding", "UTF-8", "-sourcepath", main, "-d", classes, main + "/Main.java"
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
    return runTests();
  }

  /** Returns the messages of the tests that fail or are skipped. */
  List<String> runTests() throws IOException, InterruptedException {
    List<String> messages = new ArrayList<>();
    for (DynamicTest test :
        TestdataRunner.createTests(module, cases, 60)
            .flatMap(Submission::flattenTests)
            .collect(toList())) {
      try {
        test.getExecutable().execute();
      } catch (Throwable e) {
        messages.add(e.getMessage());
      }
    }
    return messages;
  }

  String getOnlyFailure(String statements) throws IOException, InterruptedException {
    List<String> failures = collectFailures(statements);
    assertThat(failures).hasSize(1);
    return failures.get(0);
  }

  private static Stream<DynamicTest> flattenTests(DynamicNode node) {
    return node instanceof DynamicTest
        ? Stream.of((DynamicTest) node)
        : ((DynamicContainer) node).getChildren().flatMap(Submission::flattenTests);
  }
}
