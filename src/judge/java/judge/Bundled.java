package judge;

import static java.util.Comparator.comparingInt;

import boj.format.TestCaseFiles;
import boj.format.Text;
import boj.i18n.InvalidInputException;
import boj.i18n.JudgeException;
import boj.process.ClassPath;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;

/** The copy of testdata that the build put beside this class. */
public final class Bundled {
  private static final Properties CATCHES =
      Text.readProperties(Bundled.class, "catches.properties");

  private Bundled() {}

  /** Returns the problem's cases in increasing size. */
  public static List<Case> cases(Problem problem) throws IOException {
    Path home = ClassPath.locate(Bundled.class);
    List<Case> cases;
    if (Files.isDirectory(home)) {
      cases = Case.readAll(home.resolve("testdata").resolve(problem.id()));
    } else {
      try (FileSystem jar = FileSystems.newFileSystem(home)) {
        cases = Case.readAll(jar.getPath("/testdata", problem.id()));
      }
    }
    for (Case c : cases) requireSound(problem, c);
    cases.sort(comparingInt(c -> problem.size(c.input)));
    return cases;
  }

  /** Returns the mistakes that a case was made to catch. */
  public static List<String> catches(Problem problem, String name) {
    String mistakes = CATCHES.getProperty(problem.id() + "." + name);
    return mistakes == null ? List.of() : Arrays.asList(mistakes.split(" "));
  }

  /** Returns one file, by its path in testdata. */
  public static String text(String path) {
    return TestCaseFiles.normalizeLineEndings(
                Text.readResource(Bundled.class, "/testdata/" + path).replace("\uFEFF", ""))
            .stripTrailing()
        + "\n";
  }

  /** The jar can be built with the tests skipped, and a bad case must not fail a good solution. */
  static void requireSound(Problem problem, Case c) throws JudgeException {
    String name = "testdata/" + problem.id() + "/" + c.name;
    try {
      problem.validate(c.input);
    } catch (InvalidInputException e) {
      throw new JudgeException("error.invalid", name + ".in", e.reason);
    }
    String answer = Integer.toString(problem.solve(c.input));
    if (!c.accepts(answer)) {
      throw new JudgeException("error.answer", name + ".out", c.expected, answer);
    }
  }
}
