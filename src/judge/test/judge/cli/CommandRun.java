package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.Testdata;

/** One run of the checker's command line. Line breaks are LF on every system. */
final class CommandRun {
  /** An argument that keeps the search for a fix as a user gets it. */
  static final String WITH_DEFAULTS = "with the defaults";

  private static final Pattern PRINTED_RUN =
      Pattern.compile("(?s)\nstdout:\n.*?\n(time|[가-힣 ]*시간): [^\n]*\n");

  final int status;
  final String wholeOut;

  /** Without the run that --input prints, whose time varies. */
  final String out;

  final String err;

  CommandRun(Object... args) throws IOException {
    this(false, Map.of("TERM", "xterm"), InputStream.nullInputStream(), args);
  }

  private CommandRun(
      boolean terminal, Map<String, String> environment, InputStream stdin, Object[] args)
      throws IOException {
    ByteArrayOutputStream stdout = new ByteArrayOutputStream();
    ByteArrayOutputStream stderr = new ByteArrayOutputStream();
    status =
        JudgeCommand.run(
            buildArguments(args).toArray(new String[0]),
            stdin,
            new PrintStream(stdout, true, UTF_8),
            new PrintStream(stderr, true, UTF_8),
            terminal,
            withTestCache(environment),
            Testdata.CLOCK);
    wholeOut = stdout.toString(UTF_8).replace("\r\n", "\n");
    out = PRINTED_RUN.matcher(wholeOut).replaceFirst("");
    err = stderr.toString(UTF_8).replace("\r\n", "\n");
  }

  /** The search for a fix takes seconds, so only a test that asks for it gets it. */
  private static List<String> buildArguments(Object[] args) {
    List<String> words = Stream.of(args).map(Object::toString).collect(toList());
    if (!words.remove(WITH_DEFAULTS) && !words.contains("--fix")) words.add(0, "--no-fix");
    return words;
  }

  static CommandRun runWithEnvironment(Map<String, String> environment, Object... args)
      throws IOException {
    return new CommandRun(false, environment, InputStream.nullInputStream(), args);
  }

  static CommandRun runOnTerminal(Map<String, String> environment, Object... args)
      throws IOException {
    return new CommandRun(true, environment, InputStream.nullInputStream(), args);
  }

  /** Each of {@code texts} is followed by an end of file, as on a console. */
  static CommandRun runWithStdin(List<String> texts, Object... args) throws IOException {
    Iterator<String> remaining = texts.iterator();
    InputStream stdin =
        new ByteArrayInputStream(new byte[0]) {
          @Override
          public synchronized byte[] readAllBytes() {
            return remaining.hasNext() ? remaining.next().getBytes(UTF_8) : new byte[0];
          }
        };
    return new CommandRun(false, Map.of(), stdin, args);
  }

  /** Keeps the tests out of the developer's own cache directory. */
  static Map<String, String> withTestCache(Map<String, String> environment) {
    Map<String, String> all = new HashMap<>(environment);
    all.putIfAbsent("XDG_CACHE_HOME", Path.of("target", "cache").toAbsolutePath().toString());
    return all;
  }

  static Path resolveStudentFile(String name) {
    return Path.of("test", "judge", "students", name + ".java");
  }

  /** Writes a Main.java whose line 3 is the body of main. */
  static Path writeProgram(Path directory, String body) throws IOException {
    String source =
        "public class Main {\n public static void main(String[] args) throws Exception {\n"
            + body
            + "\n}}";
    return Files.writeString(directory.resolve("Main.java"), source);
  }

  /** Writes a smallest input for 16928. Its answer is 2. */
  static Path writeTinyInput(Path directory) throws IOException {
    return Files.write(directory.resolve("input.txt"), "1 1\n2 99\n50 40\n".getBytes(UTF_8));
  }

  /** Checks a body of main on the tiny input. */
  static CommandRun runOnTinyInput(Path directory, String body) throws IOException {
    return new CommandRun(
        16928, writeProgram(directory, body), "--input", writeTinyInput(directory));
  }

  /** Returns the checker as a process of its own, with this temporary directory. */
  static ProcessBuilder createProcessBuilder(Path temp, Object... args) {
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Djava.io.tmpdir=" + temp,
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            JudgeCommand.class.getName());
    java.command().addAll(buildArguments(args));
    java.environment().putAll(withTestCache(Map.of()));
    return java;
  }

  /** Returns the input that the report prints. */
  String getCounterexample() {
    Matcher input = Pattern.compile("(?s)\ninput \\([^\n]*\n(.*?\n)\n").matcher(out);
    assertThat(input.find()).as("an input in:%n%s", out).isTrue();
    return input.group(1);
  }
}
