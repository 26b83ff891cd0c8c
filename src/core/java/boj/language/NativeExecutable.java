package boj.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Arrays.asList;

import boj.format.ResourceLimits;
import boj.format.Text;
import boj.format.TextFile;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A C or C++ file, compiled with BOJ's flags by the user's own compiler. host.c runs it. */
final class NativeExecutable extends Executable {

  /** As in "Main.src:3", or in an assertion's "Main.src, line 3". */
  static final Pattern OWN_LINE = Pattern.compile("Main\\.src(?::|, [Ll]ine )(\\d{1,9})");

  /** What stopped it, in the words of a sanitizer, an assert or the C++ library. */
  private static final Pattern FINDING =
      Pattern.compile(
          "(?:runtime error: |AddressSanitizer: (?!DEADLY)|(?=Assertion [`'f]|terminate called))(.*?)(?: on .*)?(?m:$)");

  private static final Pattern WARNING =
      Pattern.compile(
          "Main\\.src:(\\d+):\\d+: warning: ((?!suggest paren.*(?:&&|arith)).*) \\[-W(return-type|uninitialized|parentheses|empty-body"
              + "|misleading-indentation|array-bounds|aggressive-loop|unused-value|unused-comparison|format=?\\])");
  private static final Pattern NEEDS_CPP17 =
      Pattern.compile(
          "auto[ &]*\\[|if \\(auto |\\b(optional|string_view|clamp|gcd|ranges)\\b"
              + "|\\b(vector|pair|tuple|array|queue) \\w+ ?[({=]|unrecognized command");

  /** One way to compile a file, and what BOJ would need if only this way works. */
  private enum Dialect {
    C11("-x c -std=gnu11", null),
    C_AS_CPP("-x c++ -std=gnu++17", "change.cpp"),
    CPP17("-x c++ -std=gnu++17", null),
    CPP17_WITH_HEADERS("-x c++ -std=gnu++17 -include bits/stdc++.h", "change.include"),
    CPP20("-x c++ -std=gnu++20", "change.cpp20"),
    CPP23("-x c++ -std=gnu++2b", "change.cpp23"),
    CPP14("-x c++ -std=gnu++14", null);

    final String flags;
    final String change;

    Dialect(String flags, String change) {
      this.flags = flags;
      this.change = change;
    }
  }

  private final Path directory;
  private final Map<Integer, String> warnings = new TreeMap<>();
  private PrecompiledHeaders headers = PrecompiledHeaders.NONE;
  private NativeCompiler compiler;
  private String ownFlags = "-O2 -Wall -Wempty-body";
  private String linkFlags = "-static";

  NativeExecutable(TextFile source, ResourceLimits limits, Path directory) {
    super(source, limits);
    this.directory = directory;
  }

  static Executable buildC(TextFile source, ResourceLimits limits, Path directory)
      throws CompileException, IOException, InterruptedException {
    return new NativeExecutable(source, limits, directory)
        .build(Dialect.C11, Dialect.C_AS_CPP, Dialect.CPP17_WITH_HEADERS);
  }

  static Executable buildCpp(
      TextFile source, ResourceLimits limits, Path directory, PrecompiledHeaders headers)
      throws CompileException, IOException, InterruptedException {
    NativeExecutable program = new NativeExecutable(source, limits, directory);
    program.headers = headers;
    return program.build(
        Dialect.CPP17, Dialect.CPP14, Dialect.CPP17_WITH_HEADERS, Dialect.CPP20, Dialect.CPP23);
  }

  /** Returns the flags of a problem's own C or C++. */
  static String getJuryFlags(TextFile source, boolean sanitized) {
    if (sanitized) return "-w -O1 " + NativeCompiler.SANITIZERS;
    // With testlib.h, -O2 doubles the build. On Windows it would also want CRLF in an input.
    return source.text.contains("testlib.h") ? "-w -O1 -DFOR_LINUX" : "-w -O2";
  }

  /** Builds a problem's program as C++23, or as C++17 if {@code sanitized} is set. */
  static Executable buildJuryProgram(
      TextFile source,
      ResourceLimits limits,
      Path directory,
      boolean sanitized,
      PrecompiledHeaders headers)
      throws CompileException, IOException, InterruptedException {
    NativeExecutable program = new NativeExecutable(source, limits, directory);
    program.headers = headers;
    program.ownFlags = getJuryFlags(source, sanitized);
    // Without it, gcc generates code for all of testlib. clang ignores it.
    if (source.text.contains("testlib.h")) program.ownFlags += " -fwhole-program";
    if (sanitized) {
      boolean isSupported =
          new NativeCompiler(findCompiler(program.getLanguage(), directory), "")
              .hasSanitizers(directory);
      if (isSupported) program.linkFlags = NativeCompiler.SANITIZERS;
      else program.ownFlags = "-w -O1 " + NativeCompiler.TRAPS;
    }
    if (program.getLanguage() == Language.C) return program.build(Dialect.C11, Dialect.C_AS_CPP);
    return sanitized
        ? program.build(Dialect.CPP17, Dialect.CPP20, Dialect.CPP23)
        : program.build(Dialect.CPP23, Dialect.CPP20, Dialect.CPP17, Dialect.CPP14);
  }

  private Executable build(Dialect... dialects)
      throws CompileException, IOException, InterruptedException {
    List<Message> lacking = CompatibilityLinter.lintC(source, getLanguage() == Language.CPP);
    try {
      compile(dialects);
      ToolInvocation.extractResource("host.c", directory.resolve("host.c"));

      ToolInvocation host =
          compiler.run(directory, (ToolInvocation.WINDOWS ? "-c " : "") + "-x c host.c -o host");
      if (!host.succeeded) throw host.createToolError(compiler.name);
      compiler.link(this, directory, linkFlags);
    } catch (CompileException error) {
      if (lacking.isEmpty()) throw error;
      throw new CompileException(
          lacking.stream().reduce((a, b) -> new Message("lines", a, b)).get());
    }
    changes.addAll(lacking);
    return this;
  }

  @Override
  public Executable rebuild(String text, BuildMode build, Path other)
      throws CompileException, IOException, InterruptedException {
    NativeExecutable copy = new NativeExecutable(source.withText(text), limits, other);
    copy.compiler = compiler;
    copy.headers = headers;
    ToolInvocation.extractResource("steps.c", other.resolve("steps.c"));
    Files.copy(directory.resolve("host"), other.resolve("host"));
    boolean sanitized = build == BuildMode.SANITIZED && hasSanitizers();
    String flags = sanitized ? NativeCompiler.SANITIZERS : NativeCompiler.TRAPS;
    if (build == BuildMode.AS_ON_BOJ || build == BuildMode.PATTERNED) flags = "-O2";
    boolean patterned = build == BuildMode.SANITIZED || build == BuildMode.PATTERNED;
    ToolInvocation run =
        compiler.compile(
            copy.source,
            other,
            "-w " + flags + (patterned ? compiler.findPatternInitFlag(other) : ""),
            headers);
    if (!run.succeeded) throw compiler.createCompileException(run, copy.source, other);
    String linking = sanitized ? flags : "-static";
    compiler.link(
        copy, other, linking + (build == BuildMode.INSTRUMENTED ? " -x c steps.c -x none" : ""));
    return copy;
  }

  @Override
  public boolean hasSanitizers() throws IOException, InterruptedException {
    return compiler.hasSanitizers(directory);
  }

  @Override
  public Map<Integer, String> getWarnings() {
    return warnings;
  }

  /** Compiles with the first of {@code dialects} that accepts the file. */
  private void compile(Dialect... dialects)
      throws CompileException, IOException, InterruptedException {
    ToolInvocation errors = null;
    for (Dialect dialect : dialects) {
      // The headers of libc++ bring in names of C++17, such as visit, that BOJ's leave out.
      boolean forLibcxx = dialect == Dialect.CPP14 && dialects[0] == Dialect.CPP17;
      if (forLibcxx && !errors.output.contains("/c++/v1/")) continue;
      try {
        compiler =
            new NativeCompiler(
                findCompiler(dialect == Dialect.C11 ? Language.C : Language.CPP, directory),
                dialect.flags);
      } catch (JudgeException notInstalled) {
        if (errors == null) throw notInstalled;
        break;
      }
      ToolInvocation run =
          compiler.compile(
              source,
              directory,
              ownFlags,
              dialect == dialects[0] ? headers : PrecompiledHeaders.NONE);
      if (run.succeeded) {
        for (Matcher warning = WARNING.matcher(run.output); warning.find(); ) {
          warnings.putIfAbsent(
              Integer.valueOf(warning.group(1)), Text.abbreviateMiddle(warning.group(2), 80));
        }
        if (dialect.change != null) changes.add(new Message(dialect.change));
        if (forLibcxx && source.text.contains("bits/stdc++.h")) {
          changes.add(new Message("change.clash", getFirstErrorLine(errors)));
        }
        return;
      }
      if (errors == null) errors = run;
      if (NativeCompiler.hasInternalError(errors)) break;
    }
    if (dialects[0] == Dialect.CPP17 && NEEDS_CPP17.matcher(source.text + errors.output).find()) {
      Files.write(
          directory.resolve("new.cc"), "int a[1]; int main() { auto [b] = a; }".getBytes(UTF_8));
      if (!compiler.run(directory, "-std=gnu++17 -fsyntax-only new.cc").succeeded) {
        throw new JudgeException("error.old-compiler", compiler.name, getFirstErrorLine(errors));
      }
    }
    throw compiler.createCompileException(errors, source, directory);
  }

  static String findCompiler(Language language, Path directory)
      throws JudgeException, InterruptedException {
    List<String> names = language == Language.C ? asList("gcc", "clang") : asList("g++", "clang++");
    for (String name : names) {
      if (ToolInvocation.queryOutput(directory, name, "--version") != null) return name;
    }
    throw new JudgeException("error.no-compiler", names.get(0));
  }

  private String getFirstErrorLine(ToolInvocation run) throws JudgeException {
    return compiler.createCompileException(run, source, directory).reason.toString().split("\n")[0];
  }

  @Override
  public ProcessBuilder createProcessBuilder(int memoryMb) {
    String binary = directory.resolve("Main.exe").toString();
    if (ToolInvocation.WINDOWS) return new ProcessBuilder(binary);
    return ToolInvocation.createCleanProcessBuilder(directory.resolve("host").toString(), binary);
  }

  /**
   * host.c counts CPU time, so this only keeps a first start, with its virus scan, from counting.
   */
  @Override
  public int getStartupMillis() {
    return 1000;
  }

  @Override
  public Optional<ProcessBuilder> createWorkerBuilder() {
    ProcessBuilder host = createProcessBuilder(limits.memoryMb);
    host.command().add(1, "--serve");
    return ToolInvocation.WINDOWS ? Optional.empty() : Optional.of(host);
  }

  @Override
  public Crash parseCrash(int status, String stdout, String stderr) {
    Matcher diagnostic = FINDING.matcher(stderr);
    Matcher line = OWN_LINE.matcher(stderr);
    if (status == 0 || !diagnostic.find() || !line.find()) return Crash.ofSignal(status, stderr);
    String words =
        diagnostic
            .group(1)
            .replaceFirst(", (function|file) .*", "")
            .replaceFirst("^ABRT$", "abort()");
    return new Crash(words, source, Integer.parseInt(line.group(1)), false, status);
  }

  @Override
  public String getToolchainId() {
    return compiler.name + " " + compiler.dialect;
  }
}
