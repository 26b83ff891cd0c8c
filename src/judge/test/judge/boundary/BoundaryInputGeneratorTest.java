package judge.boundary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import boj.format.ResourceLimits;
import boj.format.TestCaseFiles;
import boj.format.Text;
import boj.format.TextFile;
import boj.grading.ExecutionSlot;
import boj.i18n.JudgeException;
import boj.language.BuildCache;
import boj.language.DiskCache;
import boj.language.Executable;
import boj.process.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import judge.Case;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One small validator with a branch for each kind of constraint, which its argument chooses. */
@Tag("verify")
class BoundaryInputGeneratorTest {
  @TempDir static Path directory;
  private static ExecutionSlot validator;
  private static Workspace workspace;
  private static String source;

  @BeforeAll
  static void build() throws Exception {
    workspace = new Workspace();
    source = Files.readString(Path.of("test-resources", "constraints.cpp"));
    for (Map.Entry<String, String> header : BoundaryInputGenerator.readHeaders().entrySet()) {
      Files.writeString(workspace.rootDirectory.resolve(header.getKey()), header.getValue());
    }
    try {
      Executable program =
          new BuildCache(new DiskCache(Map.of("XDG_CACHE_HOME", directory.toString())))
              .build(
                  new TextFile("validator.cpp", source.getBytes(UTF_8)),
                  new ResourceLimits(9000, 512, 64 * 1024),
                  workspace.rootDirectory,
                  false);
      validator = new ExecutionSlot(program, workspace, 0);
    } catch (JudgeException e) {
      assumeTrue(Boolean.getBoolean("tools.required") || !e.reason.key.equals("error.no-compiler"));
      throw e;
    }
  }

  @AfterAll
  static void close() {
    workspace.close();
  }

  private static synchronized String run(String kind, String request)
      throws IOException, InterruptedException {
    return TestCaseFiles.normalizeLineEndings(
        validator.runInNewProcess(new Case("", request, null), 9000, kind).output);
  }

  private static BoundaryInputGenerator createGenerator(String kind) throws Exception {
    // The other functions are blanked, so that their numbers and words are not this one's.
    Pattern others = Pattern.compile("(?ms)^(void (?!" + kind + "\\()|int main).*?}$\n^$");
    return BoundaryInputGenerator.of(
            (request, _) -> run(kind, request), Text.blankMatches(others, source + "\n\n"), 1)
        .get();
  }

  private static GeneratedInput generateFirstLarge(String kind) throws Exception {
    BoundaryInputGenerator generator = createGenerator(kind);
    return generator.generateInput(InputSpec.listLargeSpecs(generator.sites).get(0));
  }

  private static List<String> splitLines(String kind) throws Exception {
    return generateFirstLarge(kind).input.lines().collect(toList());
  }

  @Test
  void generatesDistinctValues() throws Exception {
    assertThat(splitLines("distinct").get(1).split(" ")).hasSize(500).doesNotHaveDuplicates();
  }

  @Test
  void generatesTree() throws Exception {
    assertThat(splitLines("tree")).hasSize(300).startsWith("300", "1 2", "2 3").endsWith("299 300");
  }

  @Test
  void findsTheLengthAndTheLettersOfARow() throws Exception {
    List<String> lines = splitLines("grid");
    assertThat(lines).hasSize(21).startsWith("20 30");
    assertThat(lines.subList(1, 21)).allMatch(row -> row.matches("[.#]{30}"));
  }

  @Test
  void followsAPatternAndFindsABoundThatIsCheckedAfterwards() throws Exception {
    assertThat(splitLines("words"))
        .satisfiesExactly(
            time -> assertThat(time).matches("[01]\\d:\\d\\d (AM|PM)"),
            word -> assertThat(word).matches("[a-c]{77}"));
  }

  @Test
  void keepsTheFirstSizeWhereASumOverCasesIsBounded() throws Exception {
    List<String> lines = splitLines("cases");
    assertThat(lines).hasSize(101).startsWith("50");
    assertThat(50 * Integer.parseInt(lines.get(1))).isBetween(100, 1000);
  }

  @Test
  void endsCasesThatHaveNoCount() throws Exception {
    assertThat(splitLines("zeros")).hasSize(3).endsWith("0");
  }

  private static List<String> generateAllLarge(String kind) throws Exception {
    BoundaryInputGenerator generator = createGenerator(kind);
    List<String> inputs = new ArrayList<>();
    for (InputSpec spec : generator.listLargeSpecs()) {
      inputs.add(generator.generateInput(spec).input);
    }
    return inputs;
  }

  @Test
  void capsUnboundedCountAndMaximizesCaseSize() throws Exception {
    assertThat(splitLines("openCount")).hasSize(5).startsWith("2", "1000");
    assertThat(generateFirstLarge("openCount").isAtLimit()).isTrue();
  }

  @Test
  void ignoresUnofficialBound() throws Exception {
    assertThat(splitLines("invented")).containsExactly("100");
    assertThat(generateFirstLarge("invented").isAtLimit()).isFalse();
  }

  @Test
  void generatesMaxWeightPathAndMinWeightCycle() throws Exception {
    assertThat(generateAllLarge("graph"))
        .contains("4 3\n1 2 9\n2 3 9\n3 4 9\n", "4 6\n" + "1 2 -9\n2 1 -9\n".repeat(3));
  }

  @Test
  void nestsOneTextInAnotherAndLeavesNoneEmpty() throws Exception {
    assertThat(generateAllLarge("texts"))
        .contains("aaabbb\nab\n", "ababab\nabab\n")
        .noneMatch(input -> input.startsWith("\n") || input.contains("\n\n"));
  }

  @Test
  void generatesUncountedLinesUpToBound() throws Exception {
    List<String> lines = splitLines("names");
    assertThat(lines).hasSize(7000).anyMatch(line -> line.contains(" "));
    assertThat(new HashSet<>(lines).size()).isBetween(200, 300);
    assertThat(generateFirstLarge("names").isAtLimit()).isTrue();
  }

  @Test
  void claimsNoLimitForLinesThatHaveNoBound() throws Exception {
    assertThat(splitLines("endless")).hasSize(10);
    assertThat(generateFirstLarge("endless").isAtLimit()).isFalse();
  }

  @Test
  void writesTheCommandsThatALineIsComparedWith() throws Exception {
    assertThat(splitLines("commands"))
        .hasSize(401)
        .containsOnly("400", "pop", "size", "push 1", "push 2", "push 7");
  }

  @Test
  void formatsLengthAsLen() throws Exception {
    assertThat(generateFirstLarge("digits").formatSizes()).startsWith("len(A) = ");
  }

  @Test
  void describesDigitStrings() throws Exception {
    assertThat(generateFirstLarge("digits").describeValues().toString())
        .contains("A has mixed digits");
  }

  @Test
  void capsInputAt24Mb() throws Exception {
    assertThat(generateFirstLarge("huge").input.length()).isBetween(1_000_000, 24_000_000);
  }

  @Test
  void reportsUnsatisfiedConstraint() throws Exception {
    assertThat(generateFirstLarge("impossible").skipReason.get().toString()).contains("n == 123");
  }

  @Test
  void generatesSmallestFirstAndDeterministically() throws Exception {
    BoundaryInputGenerator generator = createGenerator("distinct");
    assertThat(generator.generateInput(InputSpec.listSmallSpecs(generator.sites).get(0)).input)
        .isEqualTo("1\n1\n");
    InputSpec random = InputSpec.listLargeSpecs(generator.sites).get(0);
    assertThat(generator.generateInput(random).input)
        .isEqualTo(generator.generateInput(random).input);
  }

  @Test
  void generatesDistinctNamesAndLookups() throws Exception {
    List<String> lines = generateAllLarge("lookups").getFirst().lines().toList();
    assertThat(lines).hasSize(5001).startsWith("3000 2000");
    assertThat(new HashSet<>(lines.subList(1, 3001)))
        .hasSize(3000)
        .containsAll(lines.subList(3001, 5001));
  }

  @Test
  void generatesFixedLastCharacterAndLastLine() throws Exception {
    assertThat(splitLines("sentences"))
        .endsWith(".")
        .allMatch(line -> line.endsWith("."))
        .anyMatch(line -> line.matches("[a-z]{50,}\\."));
  }

  @Test
  void fillsQueueAndThenDrainsIt() throws Exception {
    assertThat(generateAllLarge("queueCommands")).contains("6\npush\npush\npush\npop\npop\npop\n");
  }

  @Test
  void queriesBothEndsOfLongestPath() throws Exception {
    assertThat(generateAllLarge("queriedPath")).contains("4\n3\n1 2 9\n2 3 9\n3 4 9\n1 4\n");
  }

  @Test
  void findsCorridorSymbolsFromReferenceAnswers() throws Exception {
    BoundaryInputGenerator generator = createGenerator("maze");
    CorridorFinder.Solver countOpenCells =
        input -> Optional.of(Long.toString(input.chars().filter(cell -> cell == '.').count()));
    InputSpec spec = new CorridorFinder(generator, countOpenCells).findSpec().orElseThrow();
    String input = generator.generateInput(InputSpec.parse(spec.toString())).input;
    assertThat(input)
        .startsWith("21 30\n" + ".".repeat(30) + "\n" + "#".repeat(29) + ".\n")
        .hasLineCount(22);
    assertThat(generator.formatLeadingSizes(input)).isEqualTo("R = 21, C = 30");
  }

  @Test
  void meetsFixedSumAtFullSize() throws Exception {
    assertThat(splitLines("fixedSum")).startsWith("90").endsWith("89 0 0 0");
  }
}
