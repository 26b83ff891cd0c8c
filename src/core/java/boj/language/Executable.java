package boj.language;

import boj.format.ResourceLimits;
import boj.format.TextFile;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import boj.process.MemoryPolicy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A solution that is ready to run. It is built in a directory of the checker's, and each run works
 * in an empty directory just below that one.
 */
public abstract class Executable {

  public static final int START_MILLIS = 300;

  /** What a program is built for. */
  public enum BuildMode {
    AS_ON_BOJ,
    INSTRUMENTED,
    /** With every check of memory that the compiler has, and a pattern in each new local. */
    SANITIZED,
    /** As on BOJ, but for that pattern. */
    PATTERNED
  }

  public final ResourceLimits limits;
  final List<Message> changes = new ArrayList<>();

  /** Paths relative to the build directory, copied into the working directory before each run. */
  public List<Path> dataFiles = List.of();

  boolean needsPyPy;
  private boolean keepsWholeOutput;

  /** One of a problem's own programs has Java's assert on, and its output is kept whole. */
  boolean isJuryProgram;

  /** Null for a command. */
  public final TextFile source;

  Executable(TextFile source, ResourceLimits limits) {
    this.source = source;
    this.limits = limits;
  }

  /** Starts it for one input. A runtime that limits its own heap is given this much. */
  public abstract ProcessBuilder createProcessBuilder(int memoryMb);

  /** Starts a process that runs it on input after input; WorkerProcess has the protocol. */
  public Optional<ProcessBuilder> createWorkerBuilder() {
    return Optional.empty();
  }

  /** Reads how a run ended. Throws if the solution never began, which is no fault of its own. */
  public abstract Crash parseCrash(int status, String stdout, String stderr) throws JudgeException;

  /**
   * What a run gets on top of the time limit. A JVM, Python and Node each start in a part of it.
   */
  public int getStartupMillis() {
    return START_MILLIS;
  }

  /** Returns how the memory of its process is charged. */
  public MemoryPolicy getMemoryPolicy() {
    return MemoryPolicy.RESIDENT;
  }

  /** Makes each result hold the whole output, and not only both ends of it. */
  public void keepWholeOutput() {
    keepsWholeOutput = true;
  }

  public boolean keepsWholeOutput() {
    return keepsWholeOutput;
  }

  public boolean isJuryProgram() {
    return isJuryProgram;
  }

  /** What must change before BOJ would take the file. */
  public List<Message> listRequiredChanges() {
    List<Message> all = new ArrayList<>(changes);
    if (needsPyPy) all.add(0, new Message("change.pypy"));
    if (source != null && !source.encoding.equals(TextFile.PLAIN)) {
      boolean bom = source.encoding.startsWith(TextFile.PLAIN);
      all.add(new Message(bom ? "change.bom" : "change.encoding", source.encoding));
    }
    return all;
  }

  /**
   * Returns short forms of the required changes. The encoding is omitted, because BOJ takes pasted
   * text.
   */
  public List<Message> listCaveats() {
    List<Message> caveats = new ArrayList<>();
    if (!changes.isEmpty()) caveats.add(new Message("table.change"));
    if (needsPyPy) caveats.add(new Message("table.pypy"));
    return caveats;
  }

  /** Returns whether its code can open a file, as far as is known. */
  public boolean opensFile() {
    return source != null && !LocalFileRewriter.replaceFileInput(source.text).equals(source.text);
  }

  public boolean usesRandomNumbers() {
    return source != null
        && Pattern.compile("(?i)random|\\bs?rand\\b|mt19937").matcher(source.text).find();
  }

  /** Builds other text with the same tools, in this empty directory. */
  public Executable rebuild(String text, BuildMode build, Path directory)
      throws CompileException, IOException, InterruptedException {
    return getLanguage().buildWithLimits(source.withText(text), limits, directory);
  }

  /** Returns the same Python under PyPy, if that is installed. */
  public Optional<Executable> buildForPyPy(Path directory)
      throws CompileException, IOException, InterruptedException {
    return Optional.empty();
  }

  public Language getLanguage() {
    return Language.of(source.name);
  }

  public boolean isNative() {
    return source != null && getLanguage().isNative();
  }

  public boolean hasSanitizers() throws IOException, InterruptedException {
    return false;
  }

  /** Returns the compiler's warnings of likely bugs, by line. */
  public Map<Integer, String> getWarnings() {
    return Map.of();
  }

  /** Identifies the compiler or the interpreter, so that a result is not reused under another. */
  public String getToolchainId() {
    return getLanguage() + " " + Runtime.version();
  }

  public Optional<Profiler> createProfiler() {
    return Optional.empty();
  }
}
