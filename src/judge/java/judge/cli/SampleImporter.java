package judge.cli;

import boj.format.TestCaseFiles;
import boj.format.TextFile;
import boj.i18n.InvalidInputException;
import boj.i18n.JudgeException;
import boj.jury.JuryProgram;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import judge.Case;
import judge.Problem;
import judge.diagnosis.Judgement;

/** Saves samples that are pasted on stdin as the next sample-N of a problem. */
record SampleImporter(Invocation invocation) {
  static final String END_OF_FILE_KEYS = File.separatorChar == '/' ? "Ctrl-D" : "Ctrl-Z, Enter";

  private record Sample(String input, String output) {}

  int importSamples(String problem) throws IOException {
    Path directory =
        problem.matches("\\d+")
            ? invocation.layout().resolveTestdata(problem)
            : TextFile.resolvePath(problem);
    if (!Files.isDirectory(directory)) {
      throw new JudgeException("error.not-added", directory, problem);
    }
    List<Sample> samples = readSamples();
    Optional<Problem> builtin = ProblemResolver.findBuiltin(problem);
    for (int i = 0; i < samples.size() && builtin.isPresent(); i++) {
      samples.set(i, validate(builtin.get(), samples.get(i)));
    }
    for (Sample sample : samples) saveSample(sample, directory);
    return Judgement.EXIT_PASSED;
  }

  private List<Sample> readSamples() throws IOException {
    String text = readText("prompt.sample");
    if (text.isBlank()) throw new JudgeException("error.no-sample");
    List<SampleParser.Sample> parsed = SampleParser.parse(text);
    List<Sample> samples = new ArrayList<>();
    for (SampleParser.Sample sample : parsed) {
      Optional<String> output = sample.output();
      if (output.isEmpty() && parsed.size() == 1) {
        String pasted = readText("prompt.output");
        SampleParser.Sample second = SampleParser.parse(pasted).getFirst();
        output = pasted.isEmpty() ? Optional.empty() : second.output().or(second::input);
      }
      if (sample.input().isEmpty() || output.isEmpty()) {
        throw new JudgeException("error.partial-sample", samples.size() + 1);
      }
      samples.add(new Sample(sample.input().get(), output.get()));
    }
    return samples;
  }

  /** A console can be read again after an end of file. */
  private String readText(String promptKey) throws IOException {
    if (invocation.console().isTerminal()) {
      invocation.console().printNotice(promptKey, END_OF_FILE_KEYS);
    }
    return new TextFile("stdin", invocation.stdin().readAllBytes()).text;
  }

  /**
   * An invalid case of a built-in problem would be bundled into judge.jar, and stop every check.
   */
  private static Sample validate(Problem problem, Sample sample) throws JudgeException {
    try {
      String input = problem.tidy(sample.input());
      problem.validate(input);
      Case solved = problem.caseOf("stdin", input);
      if (!solved.accepts(sample.output())) {
        throw new JudgeException(
            "error.answer", "stdin", JuryProgram.abbreviate(sample.output()), solved.expected);
      }
      return new Sample(input, sample.output());
    } catch (InvalidInputException e) {
      throw new JudgeException("error.invalid", "stdin", e.reason);
    }
  }

  private void saveSample(Sample sample, Path directory) throws IOException {
    int lastNumber = 0;
    for (TestCaseFiles existing : TestCaseFiles.listCases(directory)) {
      if (existing.name.matches("(?i)sample[-_]\\d{1,9}")) {
        lastNumber =
            Math.max(lastNumber, Integer.parseInt(existing.name.substring("sample-".length())));
      }
      if (existing.getInputFile().isPresent()
          && existing.getAnswerFile().isPresent()
          && existing.readInput().equals(sample.input())
          && existing.readExpected().equals(sample.output())) {
        invocation.console().printMessage("report.sample-exists", existing.getInputFile().get());
        return;
      }
    }
    String stem = "sample-" + (lastNumber + 1);
    Files.writeString(
        directory.resolve(stem + ".out"), sample.output(), StandardOpenOption.CREATE_NEW);
    Path input =
        Files.writeString(
            directory.resolve(stem + ".in"), sample.input(), StandardOpenOption.CREATE_NEW);
    invocation.console().printMessage("report.sample-saved", input);
  }
}
