package boj.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import boj.format.ResourceLimits;
import boj.format.TextFile;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import boj.process.MemoryPolicy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A JavaScript file, run by the user's own Node. boj.cjs gives it BOJ's ways to the input. */
final class NodeExecutable extends Executable {
  private static final Pattern OWN_LINE = Pattern.compile("Main\\.js:(\\d{1,9})");

  /** The line that boj.cjs writes, or else Node's own of a full heap or of a file's syntax. */
  private static final Pattern EXCEPTION =
      Pattern.compile(
          "(?m)^(?:checker-crash |(?=FATAL ERROR|SyntaxError: .*\\R +at .*(?:node:|internal/)))(.*)");

  /** BOJ gives 65,536, but macOS allows a process 65,532 in all, and past that Node would crash. */
  private static final int STACK_KB = 64_000;

  /** More than any Node holds when idle. A run's own report leaves out the exact amount. */
  private static final int IDLE_MB = 64;

  private final int version;
  private boolean isModule;

  private NodeExecutable(TextFile source, ResourceLimits limits, int version) {
    super(source, limits);
    this.version = version;
  }

  static Executable build(TextFile source, ResourceLimits limits, Path directory)
      throws CompileException, IOException, InterruptedException {
    String version = ToolInvocation.queryOutput(directory, "node", "--version");
    if (version == null) throw new JudgeException("error.no-node");
    NodeExecutable program =
        new NodeExecutable(source, limits, Integer.parseInt(version.split("[v.]")[1]))
            .write(directory);
    ToolInvocation check = checkSyntax("commonjs", directory);
    if (check.output.matches("(?s).*SyntaxError: [^\n]*(outside a module|token 'export').*")) {
      program.changes.add(new Message("change.es-module"));
      program.isModule = true;
      check = checkSyntax("module", directory);
    }
    program.changes.addAll(CompatibilityLinter.lintJavaScript(source));
    if (check.succeeded) return program;
    Crash error = program.parseCrash(1, "", check.output);
    if (error.exception.isEmpty()) throw check.createToolError("node");
    throw new CompileException(error.sourceLocation + "\n  " + error.exception);
  }

  /** Skips the syntax check for an instrumented copy, which the checker generated. */
  @Override
  public Executable rebuild(String text, BuildMode build, Path directory)
      throws CompileException, IOException, InterruptedException {
    if (build != BuildMode.INSTRUMENTED) return super.rebuild(text, build, directory);
    return new NodeExecutable(source.withText(text), limits, version).write(directory);
  }

  private NodeExecutable write(Path directory) throws IOException {
    Files.writeString(directory.resolve("Main.js"), source.text);
    ToolInvocation.extractResource("boj.cjs", directory.resolve("boj.cjs"));
    ToolInvocation.extractResource("worker.cjs", directory.resolve("worker.cjs"));
    return this;
  }

  /** Left to itself, Node would guess the type, or take it from a package.json further up. */
  private static ToolInvocation checkSyntax(String type, Path directory)
      throws IOException, InterruptedException {
    Files.write(
        directory.resolve("package.json"), ("{\"type\": \"" + type + "\"}").getBytes(UTF_8));
    return ToolInvocation.run(directory, "node", "--check", "Main.js");
  }

  @Override
  public ProcessBuilder createProcessBuilder(int memoryMb) {
    return createNodeCommand(memoryMb, "../Main.js");
  }

  /** Each input gets new functions, so the optimising compiler's work would be thrown away. */
  @Override
  public Optional<ProcessBuilder> createWorkerBuilder() {
    return isModule
        ? Optional.empty()
        : Optional.of(createNodeCommand(limits.memoryMb, "--no-opt", "../worker.cjs"));
  }

  private ProcessBuilder createNodeCommand(int memoryMb, String... arguments) {
    // Windows fixes the stack when node is built, and a bigger claim would hide an overflow.
    String stack = "--stack-size=" + (ToolInvocation.WINDOWS ? 984 : STACK_KB);
    String heap = "--max-old-space-size=" + (memoryMb + IDLE_MB);
    ProcessBuilder node =
        ToolInvocation.createLargeStackProcessBuilder(
            limits, "node", stack, heap, "-r", "../boj.cjs");
    Collections.addAll(node.command(), arguments);
    return node;
  }

  @Override
  public MemoryPolicy getMemoryPolicy() {
    return new MemoryPolicy(IDLE_MB, false);
  }

  @Override
  public Crash parseCrash(int status, String stdout, String stderr) throws JudgeException {
    Matcher exception = EXCEPTION.matcher(stderr);
    if (status == 0 || !exception.find()) return Crash.ofSignal(status, "");
    Matcher line = OWN_LINE.matcher(stderr);
    boolean found = line.find(Math.max(0, stderr.indexOf("checker-crash")));
    Crash crash =
        new Crash(exception.group(1), source, found ? Integer.parseInt(line.group(1)) : 0, true, 0);
    ToolchainVersionCheck.requireSupportedVersion(
        "Node", version, crash.sourceLocation + " " + crash.exception);
    return crash;
  }

  @Override
  public String getToolchainId() {
    return "node " + version;
  }
}
