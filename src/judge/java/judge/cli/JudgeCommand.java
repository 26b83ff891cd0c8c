package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import boj.format.ProblemMetadata;
import boj.format.RepositoryLayout;
import boj.i18n.InvalidInputException;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import boj.i18n.Terminal;
import boj.language.DiskCache;
import boj.process.Workspace;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.InstantSource;
import java.util.Map;
import judge.diagnosis.Judgement;
import judge.model.ProblemDefinition;
import judge.report.ConsoleWriter;

/** The entry point of judge.jar. It turns the command line into checks. */
public final class JudgeCommand {

  private JudgeCommand() {}

  public static void main(String[] args) {
    // Under LC_ALL=C, Java would print a question mark for each Korean letter.
    if (System.getProperty("sun.jnu.encoding").matches("ANSI_X3.*|.*ASCII")) {
      System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
      System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    }
    JitConfiguration.disableC2Compiler();
    System.exit(
        run(
            args,
            System.in,
            System.out,
            System.err,
            Terminal.isAttached(),
            System.getenv(),
            InstantSource.system()));
  }

  static int run(
      String[] args,
      InputStream in,
      PrintStream out,
      PrintStream err,
      boolean terminal,
      Map<String, String> environment,
      InstantSource clock) {
    Options options = new Options(args);
    ConsoleWriter console =
        new ConsoleWriter(out, err, options.getLocale(terminal), terminal, environment);
    if (options.help) {
      console.printMessage("help");
      return Judgement.EXIT_PASSED;
    }
    try {
      options.requireValid();
      RepositoryLayout layout = RepositoryLayout.locate(environment);
      options.inferProblem(layout);
      return dispatchCommand(
          new Invocation(options, in, console, layout, new DiskCache(environment), clock));
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
      console.printError(describeException(e));
      return Judgement.EXIT_UNDECIDED;
    }
  }

  private static int dispatchCommand(Invocation invocation)
      throws IOException, InterruptedException {
    Options options = invocation.options();
    if (options.watch) return new WatchSession(invocation).run();
    if (options.operands.isEmpty()) return new RepositoryCheck(invocation).run();
    String problem = options.operands.getFirst();
    if (options.addCase) return new SampleImporter(invocation).importSamples(problem);
    try (Workspace workspace = new Workspace()) {
      if ("-".equals(options.input)) {
        if (invocation.console().isTerminal()) {
          invocation.console().printNotice("prompt.input", SampleImporter.END_OF_FILE_KEYS);
        }
        options.input =
            Files.write(workspace.rootDirectory.resolve("stdin"), invocation.stdin().readAllBytes())
                .toString();
      }
      try (ProblemDefinition definition = ProblemResolver.loadProblem(problem, invocation)) {
        return options.store == null
            ? new ProblemCheck(invocation, definition).run()
            : TestCaseExporter.exportCases(definition, options.store, invocation.console());
      }
    }
  }

  /** Returns the one-line error message for {@code e}. */
  static Message describeException(Throwable e) {
    return switch (e) {
      case InvalidInputException invalid -> invalid.reason;
      case UncheckedIOException unchecked -> describeException(unchecked.getCause());
      case ProblemMetadata.InvalidValueException invalid ->
          new Message("error.metadata", invalid.file, invalid.key, invalid.example);
      case IOException io -> JudgeException.describeException(io);
      case InterruptedException _ -> new Message("error.interrupted");
      default -> new Message("error.internal", e);
    };
  }
}
