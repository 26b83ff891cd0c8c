package boj.language;

import boj.format.ResourceLimits;
import boj.format.TextFile;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Python file, run by the user's own Python 3. */
final class PythonExecutable extends Executable {
  private static final Pattern OWN_FRAME = Pattern.compile("File \"[^\"]*Main\\.py\", line (\\d+)");
  private static final String TRACEBACK = "Traceback (most recent call last):";

  /** The first line of a traceback that is not indented. */
  private static final Pattern EXCEPTION = Pattern.compile("\\n(\\S.*)");

  /** Found once, because a launcher can take longer than a whole search of edits. */
  private static volatile String cpython;

  private final String python;

  /** As the 11 in 3.11. */
  private int version;

  static Executable build(TextFile source, ResourceLimits limits, Path directory)
      throws CompileException, IOException, InterruptedException {
    if (cpython == null) cpython = findInterpreter(directory);
    return new PythonExecutable(source, limits, cpython).write(directory);
  }

  private PythonExecutable(TextFile source, ResourceLimits limits, String python) {
    super(source, limits);
    this.python = python;
  }

  @Override
  public Optional<Executable> buildForPyPy(Path directory)
      throws CompileException, IOException, InterruptedException {
    if (ToolInvocation.queryOutput(directory, "pypy3", "--version") == null) {
      return Optional.empty();
    }
    Executable program = new PythonExecutable(source, limits.forPyPy(), "pypy3").write(directory);
    program.changes.clear();
    program.needsPyPy = true;
    program.isJuryProgram = isJuryProgram;
    program.changes.addAll(changes);
    return Optional.of(program);
  }

  private Executable write(Path directory)
      throws CompileException, IOException, InterruptedException {
    // The copy is UTF-8, whatever a comment at its top says.
    String text = source.text.replaceFirst("\\A((?:.*\\R)?[ \\t]*#.*)coding[:=]", "$1");
    Files.writeString(directory.resolve("Main.py"), text);
    ToolInvocation.extractResource("worker.py", directory.resolve("worker.py"));
    ToolInvocation.extractResource("sitecustomize.py", directory.resolve("sitecustomize.py"));
    ToolInvocation.extractResource("check.py", directory.resolve("check.py"));
    ToolInvocation check =
        ToolInvocation.run(directory, python, "-I", "-S", "-W", "ignore", "check.py");
    String[] words = check.output.split("\\s+");
    if (!words[0].matches("\\d+")) throw new JudgeException("error.command", python, words[0]);
    version = Integer.parseInt(words[0]);
    if (!check.succeeded) {
      Crash error = parseCrash(1, "", check.output);
      if (error.exception.isEmpty()) throw check.createToolError(python);
      throw new CompileException(error.sourceLocation + "\n  " + error.exception);
    }
    Stream.of(words).skip(1).forEach(module -> changes.add(new Message("change.module", module)));
    return this;
  }

  /** Returns the interpreter itself: a launcher in front of it would slow every start. */
  private static String findInterpreter(Path directory) throws IOException, InterruptedException {
    for (String name :
        (ToolInvocation.WINDOWS ? "py python python3" : "python3 python").split(" ")) {
      String printed =
          ToolInvocation.queryOutput(
              directory, name, "-c", "import builtins, sys; print(sys.executable)");
      if (printed != null) return new File(printed).isFile() ? printed : name;
    }
    throw new JudgeException("error.no-python");
  }

  @Override
  public ProcessBuilder createProcessBuilder(int memoryMb) {
    return createPythonCommand("../Main.py");
  }

  @Override
  public Optional<ProcessBuilder> createWorkerBuilder() {
    return Optional.of(createPythonCommand("../worker.py"));
  }

  private ProcessBuilder createPythonCommand(String file) {
    ProcessBuilder builder =
        ToolInvocation.createLargeStackProcessBuilder(limits, python, "-W", "ignore", file);
    builder.environment().put("PYTHONPATH", ".."); // Where sitecustomize.py is.
    builder.environment().put("PYTHONHASHSEED", "0"); // Two runs must order a set alike.

    return builder;
  }

  @Override
  public Crash parseCrash(int status, String stdout, String stderr) throws JudgeException {
    if (!stderr.contains(TRACEBACK)) return Crash.ofSignal(status, "");
    // Those before the last are of exceptions that it caught.
    String last = stderr.substring(stderr.lastIndexOf(TRACEBACK));
    int site = 0;
    for (Matcher frame = OWN_FRAME.matcher(last); frame.find(); ) {
      site = Integer.parseInt(frame.group(1));
    }
    Matcher exception = EXCEPTION.matcher(last);
    Crash crash =
        new Crash(
            exception.find() ? exception.group(1) : "",
            source,
            site,
            stderr.contains("Exception in thread"),
            0);
    ToolchainVersionCheck.requireSupportedVersion(
        "Python 3.", version, crash.sourceLocation + " " + crash.exception);
    return crash;
  }

  @Override
  public String getToolchainId() {
    return python + " " + version;
  }

  @Override
  public Optional<Profiler> createProfiler() {
    ProcessBuilder builder = createPythonCommand("../Main.py");
    builder.environment().put("CHECKER_PROFILE", "1"); // sitecustomize.py reads it.
    return Optional.of(
        new Profiler(builder, Pattern.compile("Timeout \\([^!]*![^!]*?Main\\.py\", line (\\d+) ")));
  }
}
