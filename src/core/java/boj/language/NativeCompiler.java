package boj.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import boj.format.TextFile;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The user's own C or C++ compiler, with the flags of the one dialect that took their file. */
final class NativeCompiler {
  static final String FLAGS = " -DONLINE_JUDGE -DBOJ -idirafter include -idirafter . ";
  private static final Pattern ERROR =
      Pattern.compile("(?m)^Main\\.src:(\\d+):(?:\\d+:)? (?:fatal )?error: (.*)");

  /** New compilers reject these, of which BOJ's gcc 11 only warns. Each ignores those it lacks. */
  private static final String AS_LENIENT_AS_BOJ =
      "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion -Wno-return-mismatch"
          + " -Wno-incompatible-pointer-types -Wno-incompatible-function-pointer-types -Wno-error=return-type"
          + " -Wno-declaration-missing-parameter-type -Wno-c++11-narrowing -Wno-register -Wno-template-body ";

  /**
   * gcc only warns of a void function that is called above its definition. clang needs a prototype.
   */
  private static final Pattern IMPLICIT_DECLARATION =
      Pattern.compile(
          "error: conflicting types for '(\\w+)'\\R.*\\bvoid +\\1\\b.*\\R.*\\R.*previous implicit decl");

  private static final Pattern SOURCE_ERROR =
      Pattern.compile(
          "(?s)Main\\.src:\\d.*error|[Uu]ndefined (reference|symbol)|multiple definition|duplicate symbol|relocation");
  private static final Pattern INTERNAL_ERROR =
      Pattern.compile(
          "signal terminated|internal compiler error|error writing|out of memory|File too large|unable to execute");
  private static final Pattern AMBIGUOUS =
      Pattern.compile("(?s)reference to .(\\w+). is ambiguous.*std::\\1\\b");

  /** These need no library, so MinGW has them too. */
  static final String TRAPS =
      "-fsanitize=bounds,return -fsanitize-undefined-trap-on-error -D_GLIBCXX_ASSERTIONS";

  private static final String PATTERN = " -ftrivial-auto-var-init=pattern";

  static final String SANITIZERS =
      "-g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

  /** A 32-bit program must find all of its stack in one piece of its 2 GB. */
  private static final int MAX_STACK_MB_ON_WINDOWS = 512;

  final String name;
  final String dialect;
  private Boolean hasSanitizers;

  NativeCompiler(String name, String dialect) {
    this.name = name;
    this.dialect = dialect;
  }

  ToolInvocation run(Path directory, String arguments) throws IOException, InterruptedException {
    return ToolInvocation.run(directory, (name + " " + arguments).split(" +"));
  }

  /** Makes Main.o with a precompiled header if there is one. An error is reproduced without it. */
  ToolInvocation compile(TextFile source, Path directory, String flags, PrecompiledHeaders headers)
      throws IOException, InterruptedException {
    Optional<Path> link =
        dialect.contains("c++") ? headers.link(this, flags, source, directory) : Optional.empty();
    if (link.isPresent()) {
      ToolInvocation run = compile(source, directory, flags + " -I precompiled");
      Files.delete(link.get());
      if (run.succeeded) return run;
    }
    return compile(source, directory, flags);
  }

  private ToolInvocation compile(TextFile source, Path directory, String flags)
      throws IOException, InterruptedException {
    Files.writeString(directory.resolve("Main.src"), source.text);
    ToolInvocation.extractResource("stdc++.h", directory.resolve("include/bits/stdc++.h"));
    String command =
        dialect
            + FLAGS
            + flags
            + " -c Main.src -o Main.o "
            + AS_LENIENT_AS_BOJ
            + (name.startsWith("clang") ? "-ferror-limit=0" : "");
    ToolInvocation run = run(directory, command);
    List<String> prototypes = new ArrayList<>();
    for (Matcher early = IMPLICIT_DECLARATION.matcher(run.output); early.find(); ) {
      prototypes.add("void " + early.group(1) + "();");
    }
    if (prototypes.isEmpty()) return run;
    Files.write(directory.resolve("early.h"), prototypes);
    return run(directory, command + " -include early.h");
  }

  /**
   * Makes Main.exe. macOS cannot link with -static, nor can a Linux without the static libraries.
   */
  void link(Executable program, Path directory, String flags)
      throws CompileException, IOException, InterruptedException {
    String command = "Main.o " + flags + " -lm -o Main.exe";
    int stackMb = Math.min(program.limits.memoryMb, MAX_STACK_MB_ON_WINDOWS);
    if (ToolInvocation.WINDOWS) command += " host -lpsapi -Wl,--stack," + (stackMb << 20);
    ToolInvocation linker = run(directory, command);
    if (!linker.succeeded) linker = run(directory, command.replace(" -static", ""));
    if (!linker.succeeded) throw createCompileException(linker, program.source, directory);
    if (!Files.isExecutable(directory.resolve("Main.exe"))) {
      throw new JudgeException("error.temp", directory.getParent());
    }
  }

  /** MinGW has none, and some systems build with them what then cannot start. */
  synchronized boolean hasSanitizers(Path directory) throws IOException, InterruptedException {
    if (hasSanitizers == null) {
      Files.write(directory.resolve("empty.c"), "int main() { return 0; }".getBytes(UTF_8));
      hasSanitizers =
          run(directory, SANITIZERS + " empty.c -o empty").succeeded
              && ToolInvocation.run(directory, directory.resolve("empty").toString()).succeeded;
    }
    return hasSanitizers;
  }

  /** Returns the flag that fills each new local with a pattern, or "" before gcc 12. */
  String findPatternInitFlag(Path directory) throws IOException, InterruptedException {
    Files.write(directory.resolve("nothing.c"), new byte[0]);
    return run(directory, "-fsyntax-only nothing.c" + PATTERN).succeeded ? PATTERN : "";
  }

  /** Throws if the compiler failed for a reason of its own. */
  CompileException createCompileException(ToolInvocation run, TextFile source, Path directory)
      throws JudgeException {
    String output = run.output;
    if (output.contains("No space left on device")) {
      throw new JudgeException("error.temp", directory.getParent());
    }
    if (hasInternalError(run) || !SOURCE_ERROR.matcher(output).find()) {
      throw run.createToolError(name);
    }
    if (output.matches("(?s).*(reference to .(Win)?[mM]ain\\b|\"_main\").*")) {
      return new CompileException(new Message("compile.no-c-main"));
    }
    // An error inside a header, or the linker's, comes after many lines that only lead up to it.
    String errors = ToolInvocation.extractErrors(ERROR, output, source);
    if (errors.isEmpty()) {
      errors =
          output
              .replaceAll("(?m)^(?!.*(error|undefined|Main.src)).*\\R?", "")
              .replace("Main.src", source.name);
    }
    CompileException error = new CompileException(errors.isEmpty() ? output : errors);
    Matcher ambiguous = AMBIGUOUS.matcher(output);
    if (ambiguous.find()) {
      error =
          new CompileException(new Message("compile.ambiguous", ambiguous.group(1), error.reason));
    }
    for (Matcher line = NativeExecutable.OWN_LINE.matcher(output); line.find(); ) {
      error.lines.add(Integer.valueOf(line.group(1)));
    }
    return error;
  }

  /** Returns whether the compiler itself failed. One that is killed prints nothing. */
  static boolean hasInternalError(ToolInvocation failed) {
    return failed.output.isEmpty() || INTERNAL_ERROR.matcher(failed.output).find();
  }
}
