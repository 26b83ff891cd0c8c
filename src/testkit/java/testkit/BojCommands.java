package testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import boj.language.JvmOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/** BOJ's own commands, for the tests and benchmarks of this project's two solutions. */
public final class BojCommands {
  private BojCommands() {}

  /** Compiles {@code source} alone in {@code directory}. Any warning is an error. */
  public static void compile(byte[] source, Path directory, int release) throws IOException {
    Path file = Files.write(directory.resolve("Main.java"), source);
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    String[] arguments = {
      "--release",
      Integer.toString(release),
      "-Xlint:all,-options",
      "-Werror",
      "-cp",
      directory.toString(),
      file.toString()
    };
    if (ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments) != 0) {
      throw new IOException(log.toString(UTF_8));
    }
  }

  public static ProcessBuilder createJavaCommand(Path directory) {
    return createJavaCommand(directory, "Main");
  }

  public static ProcessBuilder createJavaCommand(Path directory, String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xms1024m", "-Xmx1920m", "-Xss512m"));
    command.addAll(JvmOptions.AS_ON_BOJ);
    command.addAll(List.of(arguments));
    ProcessBuilder java = new ProcessBuilder(command).directory(directory.toFile());
    // These would change the flags or the class path, and print a notice on stderr.
    java.environment().keySet().removeIf(name -> name.matches(".*JAVA.*OPTIONS|CLASSPATH"));
    return java;
  }
}
