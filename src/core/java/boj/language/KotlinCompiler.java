package boj.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import boj.format.ResourceLimits;
import boj.format.Text;
import boj.format.TextFile;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compiles a Kotlin file with the user's own kotlinc. From then on it is a Java program. */
final class KotlinCompiler {
  private static final Pattern ERROR = Pattern.compile("Submitted\\.kt:(\\d+):\\d+: error: (.*)");

  private static final String OWN_CLASS =
      "/(?!kotlin/|META-INF/|org/(jetbrains|intellij)/)[^$]*\\.class";

  private KotlinCompiler() {}

  static Executable build(TextFile source, ResourceLimits limits, Path directory)
      throws CompileException, IOException, InterruptedException {
    Files.writeString(directory.resolve("Submitted.kt"), source.text);
    ToolInvocation run =
        runKotlinc(directory, "Submitted.kt -nowarn -include-runtime -d " + JavaExecutable.JAR);
    if (!run.succeeded) {
      String errors = ToolInvocation.extractErrors(ERROR, run.output, source);
      if (errors.isEmpty()) {
        throw new JudgeException(
            "error.command",
            "kotlinc",
            Text.abbreviateMiddle(Text.normalizeSpaces(run.output), 80));
      }
      throw new CompileException(errors);
    }
    Executable program = new JavaExecutable(source, limits);
    try (FileSystem jar = FileSystems.newFileSystem(directory.resolve(JavaExecutable.JAR))) {
      String main = findMainClass(jar);
      if (main.contains(".")) program.changes.add(new Message("change.package"));
      // kotlinc names no class for two mains, and the wrong one for @file:JvmName.
      Path manifest = jar.getPath(JarFile.MANIFEST_NAME);
      if (!Files.readAllLines(manifest).contains("Main-Class: " + main)) {
        program.changes.add(new Message("change.kotlin-main"));
        Files.write(manifest, ("Main-Class: " + main + "\n").getBytes(UTF_8));
      }
    }
    return program;
  }

  /** The class of the top-level functions comes before an object's. */
  private static String findMainClass(FileSystem jar) throws CompileException, IOException {
    Deque<String> names = new ArrayDeque<>();
    try (Stream<Path> files = Files.walk(jar.getPath("/"))) {
      for (Path file : files.filter(f -> f.toString().matches(OWN_CLASS)).collect(toList())) {
        String bytes = new String(Files.readAllBytes(file), ISO_8859_1);
        if (!bytes.contains("\0\4main") || !bytes.contains("([Ljava/lang/String;)V")) continue;
        String name = file.toString().replaceAll("^/|\\.class$", "").replace('/', '.');
        if (name.endsWith("Kt")) names.addFirst(name);
        names.addLast(name);
      }
    }
    if (names.isEmpty()) throw new CompileException(new Message("compile.no-c-main"));
    return names.getFirst();
  }

  static ToolInvocation runKotlinc(Path directory, String arguments)
      throws JudgeException, InterruptedException {
    for (String name :
        ToolInvocation.WINDOWS ? Arrays.asList("kotlinc.bat", "kotlinc.cmd") : List.of("kotlinc")) {
      try {
        return ToolInvocation.run(directory, (name + " " + arguments).split(" "));
      } catch (JudgeException e) {
        throw e;
      } catch (IOException e) {
        continue;
      }
    }
    throw new JudgeException("error.no-kotlin");
  }
}
