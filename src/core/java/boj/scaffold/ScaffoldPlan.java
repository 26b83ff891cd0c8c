package boj.scaffold;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import boj.format.ProblemMetadata;
import boj.format.ProgramRole;
import boj.format.SolutionFiles;
import boj.format.SolutionTemplate;
import boj.format.SourceType;
import boj.format.TestCaseFiles;
import boj.format.Testlib;
import boj.format.TextFile;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files that an add writes. They are all worked out first, so that a refusal changes nothing.
 */
final class ScaffoldPlan {
  private static final String KEYS =
      "(['\"]?(title|externalLink)|\\s*['\"]?(timeLimitMs|memoryLimitMb|javaTimeLimitMs|javaMemoryLimitMb"
          + "|extraTime|tolerance|isSpecialJudge|outputOnly))['\"]?\\s*:.*";

  private static final String POM =
      String.join(
          "\n",
          "<?xml version=\"1.0\" encoding=\"UTF-8\"?>",
          "<project xmlns=\"http://maven.apache.org/POM/4.0.0\">",
          "  <modelVersion>4.0.0</modelVersion>",
          "",
          "  <parent>",
          "    <groupId>boj</groupId>",
          "    <artifactId>puyo-and-snakes</artifactId>",
          "    <version>1.0</version>",
          "    <relativePath>../../pom.xml</relativePath>",
          "  </parent>",
          "  <artifactId>bojNUMBER</artifactId>",
          "  <name>Solution ${project.artifactId}</name>",
          "</project>",
          "");

  /** The names under which the user has other contents. */
  final List<String> kept = new ArrayList<>();

  int copied;

  /** The file in which the user writes the solution. */
  Path solution;

  private final MessageBundle words;
  private final Path root;
  private final String number;
  private final Path testdata;
  private final Map<Path, byte[]> files = new LinkedHashMap<>();

  ScaffoldPlan(MessageBundle words, Path root, String number) {
    this.words = words;
    this.root = root;
    this.number = number;
    testdata = root.resolve("testdata").resolve(number);
  }

  /** Copies from the source, unless that is null. False if everything is there already. */
  boolean write(Path source, Optional<Path> template) throws IOException {
    Path module = root.resolve("src").resolve("boj" + number);
    files.put(module.resolve("pom.xml"), POM.replace("NUMBER", number).getBytes(UTF_8));
    planSolution(module, template);
    if (source != null) planCopies(source);
    files.keySet().removeIf(Files::exists);
    planIndex(ProblemMetadata.of(source == null ? List.of(testdata) : List.of(testdata, source)));
    planModule();
    if (files.isEmpty() && Files.isDirectory(testdata)) return false;
    new FileTransaction(words).write(testdata, files);
    return true;
  }

  /** A module that has a source file gets no other. */
  private void planSolution(Path module, Optional<Path> template) throws IOException {
    TextFile text =
        template.isPresent()
            ? new TextFile(template.get().toString())
            : new TextFile("Main.java", SolutionTemplate.MAIN.getBytes(UTF_8));
    SourceType type =
        SourceType.of(text.name)
            .orElseThrow(() -> words.createError("template-language", text.name));
    if (type == SourceType.JAVA
        && !Pattern.compile("\\bclass\\s+Main\\b").matcher(text.text).find()) {
      throw words.createError("template-class", text.name);
    }
    SolutionFiles existing = SolutionFiles.find(module);
    solution =
        Stream.concat(existing.solutions().stream(), existing.templates().stream())
            .findFirst()
            .orElse(null);
    if (solution != null) return;
    solution =
        module
            .resolve("main")
            .resolve(type == SourceType.JAVA ? "Main.java" : "main." + type.defaultExtension);
    if (template.isPresent()) {
      files.put(
          module.resolve(SolutionTemplate.DIGEST_FILE),
          (SolutionTemplate.computeDigest(text.text) + "\n").getBytes(UTF_8));
    }
    files.put(solution, text.text.getBytes(UTF_8));
  }

  private void planCopies(Path source) throws IOException {
    if (!Files.isDirectory(source)) throw words.createError("no-such-directory", source);
    String directory = String.valueOf(source.toRealPath().getFileName());
    if (directory.matches("\\d+")) requireThisProblem(source, directory);
    if (Files.exists(source.resolve("metadata.yaml"))) {
      planMetadata(source.resolve("metadata.yaml"));
    }
    Optional<Path> checker = ProgramRole.CHECKER.findIn(List.of(source)).stream().findFirst();
    if (checker.isPresent()) planChecker(checker.get());
    List<TestCaseFiles> cases = TestCaseFiles.listCases(source);
    for (TestCaseFiles c : cases) {
      if (c.getInputFile().isEmpty() || c.getAnswerFile().isEmpty()) continue;
      // Our own cases have a hyphen, but a case that is there already keeps its name.
      String hyphened = c.name.replace('_', '-');
      boolean keepsItsName =
          Files.exists(testdata.resolve(c.name + ".in"))
              || cases.stream().anyMatch(other -> other.name.equals(hyphened));
      String name = keepsItsName ? c.name : hyphened;
      boolean isNew = !Files.exists(testdata.resolve(name + ".out"));
      if (planFiles(
              Map.of(name + ".in", c.getInputFile().get(), name + ".out", c.getAnswerFile().get()))
          && isNew) copied++;
    }
  }

  private void requireThisProblem(Path source, String other) throws IOException {
    if (!other.equals(number)) throw words.createError("other-problem", source, other);
  }

  private void planMetadata(Path file) throws IOException {
    String text = new String(Files.readAllBytes(file), UTF_8).replace("\uFEFF", "");
    if (text.contains("\0")) throw words.createError("not-utf-8", file);
    Matcher link = Pattern.compile("acmicpc\\.net/problem/(\\d+)").matcher(text);
    if (link.find()) requireThisProblem(file.getParent(), link.group(1));
    Stream<String> lines = text.lines().filter(line -> line.matches(KEYS));
    byte[] ours = lines.map(line -> line.strip() + "\n").collect(joining()).getBytes(UTF_8);
    if (isFree("metadata.yaml", ours)) files.put(testdata.resolve("metadata.yaml"), ours);
  }

  /**
   * Plans the copy of the checker in {@code file}, and of the one testlib.h that all problems
   * share.
   */
  private void planChecker(Path file) throws IOException {
    boolean usesTestlib = Files.readString(file, ISO_8859_1).contains(Testlib.HEADER);
    if (!planFiles(Map.of(file.getFileName().toString(), file)) || !usesTestlib) return;
    Optional<Path> header = Testlib.find(file.toAbsolutePath().getParent());
    if (header.isEmpty() || Testlib.find(testdata).isPresent()) return;
    Path shared = testdata.resolveSibling(Testlib.DIRECTORY);
    for (Path each : List.of(header.get(), header.get().resolveSibling("LICENSE"))) {
      if (Files.exists(each)) {
        files.put(shared.resolve(each.getFileName()), Files.readAllBytes(each));
      }
    }
  }

  /**
   * Plans files that belong together, unless the user has other contents under one of the names.
   */
  private boolean planFiles(Map<String, Path> sources) throws IOException {
    Map<Path, byte[]> copies = new LinkedHashMap<>();
    for (String name : sources.keySet()) {
      copies.put(testdata.resolve(name), Files.readAllBytes(sources.get(name)));
      if (!isFree(name, copies.get(testdata.resolve(name)))) return false;
    }
    files.putAll(copies);
    return true;
  }

  private boolean isFree(String name, byte[] bytes) throws IOException {
    Path file = testdata.resolve(name);
    if (Files.exists(file) && !Arrays.equals(Files.readAllBytes(file), bytes)) kept.add(name);
    return !kept.contains(name);
  }

  private void planIndex(ProblemMetadata metadata) throws IOException {
    Path file = root.resolve("src/README.md");
    try {
      String index = Files.exists(file) ? Files.readString(file) : "";
      String longer = ProblemIndex.insertRow(index, number, metadata.getTitle().orElse(""));
      if (!longer.equals(index)) files.put(file, longer.getBytes(UTF_8));
    } catch (CharacterCodingException e) {
      throw words.createError("not-utf-8", root.relativize(file));
    }
  }

  /**
   * Plans the module's line in pom.xml. It goes first, so that no other module's failure skips its
   * tests.
   */
  private void planModule() throws IOException {
    // Latin-1 keeps every byte of the file as it is.
    String pom = Files.readString(root.resolve("pom.xml"), ISO_8859_1);
    String line = "<module>src/boj" + number + "</module>";
    if (pom.replaceAll("(?s)<!--.*?-->|\\s", "").contains(line)) return;
    if (!pom.contains("<modules>")) throw words.createError("no-modules");
    String lineBreak = pom.contains("\r\n") ? "\r\n" : "\n";
    files.put(
        root.resolve("pom.xml"),
        pom.replaceFirst("<modules>", "$0" + lineBreak + "    " + line).getBytes(ISO_8859_1));
  }
}
