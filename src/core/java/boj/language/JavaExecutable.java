package boj.language;

import boj.format.ResourceLimits;
import boj.format.TextFile;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import boj.process.ClassPath;
import boj.process.MemoryPolicy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/** A Java file, compiled. Its shape is read from the classes, so comments cannot mislead. */
public final class JavaExecutable extends Executable {
  static final String JAR = "solution.jar";
  private static final int USUAL_BOJ_JAVA = 11;
  private static final int NEWEST_BOJ_JAVA = 15;

  /** The arguments that select its classes. */
  private List<String> launchArguments = List.of("-jar", "../" + JAR);

  private final String checkersClasses = ClassPath.locate(JavaWorker.class).toString();

  JavaExecutable(TextFile source, ResourceLimits limits) throws IOException {
    super(source, limits);
  }

  static Executable build(TextFile source, ResourceLimits limits, Path directory)
      throws CompileException, IOException {
    requireCompiler();
    JavaExecutable program = new JavaExecutable(source, limits);
    return program.packageJar(program.compile(directory.toString()), directory);
  }

  /**
   * Returns a program whose class Main Maven has compiled into {@code classDirectory}. It has no
   * jar for a worker.
   */
  public static Executable ofClasses(TextFile source, ResourceLimits limits, Path classDirectory)
      throws IOException {
    JavaExecutable program = new JavaExecutable(source, limits);
    program.launchArguments = List.of("-cp", classDirectory.toAbsolutePath().toString(), "Main");
    return program;
  }

  /** Throws unless {@code source} compiles for {@code release} with no other source file. */
  public static void requireStandalone(TextFile source, String release)
      throws CompileException, IOException {
    Javac.compile(source, "--release", release);
  }

  @Override
  public Executable rebuild(String text, BuildMode build, Path directory)
      throws CompileException, IOException, InterruptedException {
    if (build != BuildMode.INSTRUMENTED) return super.rebuild(text, build, directory);
    return new JavaExecutable(source, limits)
        .packageJar(
            Javac.compile(source.withText(text), "-Xmaxerrs", "9999", "-g:none"), directory);
  }

  private Executable packageJar(Map<String, byte[]> classes, Path directory)
      throws CompileException, IOException {
    MainClass main = new MainClass(classes);
    changes.addAll(main.listRequiredChanges());
    writeJar(classes, directory.resolve(JAR), main.getName());
    return this;
  }

  private static void requireCompiler() throws JudgeException {
    try {
      if (ToolProvider.getSystemJavaCompiler() == null) throw new JudgeException("error.no-jdk");
    } catch (NoClassDefFoundError e) { // A trimmed runtime lacks even the compiler's interfaces.
      throw new JudgeException("error.no-jdk");
    }
  }

  /**
   * Compiles for the oldest release that accepts the file. A problem's program may use sources in
   * the directory.
   */
  private Map<String, byte[]> compile(String directory) throws CompileException, IOException {
    Message change = null;
    for (int release : new int[] {USUAL_BOJ_JAVA, NEWEST_BOJ_JAVA}) {
      try {
        Map<String, byte[]> compiled =
            Javac.compile(source, "--release", Integer.toString(release), "-sourcepath", directory);
        if (change != null) changes.add(change);
        return compiled;
      } catch (CompileException tooNew) {
        change = new Message("change.java-after-11", tooNew.reason.toString().split("\n")[0]);
      }
    }
    Map<String, byte[]> compiled = Javac.compile(source, "-sourcepath", directory);
    for (int line : Javac.findLinesNewerThan(NEWEST_BOJ_JAVA, source)) {
      changes.add(new Message("change.java-after-15", source.quoteLine(line)));
    }
    return compiled;
  }

  private void writeJar(Map<String, byte[]> classes, Path file, String mainClass)
      throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, mainClass);
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file), manifest)) {
      for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
        jar.putNextEntry(new JarEntry(entry.getKey().replace('.', '/') + ".class"));
        jar.write(entry.getValue());
      }
    }
  }

  @Override
  public ProcessBuilder createProcessBuilder(int memoryMb) {
    ProcessBuilder java = createJavaCommand(memoryMb, "-Xss512m");
    java.command().addAll(launchArguments);
    return java;
  }

  /**
   * Each input gets new classes, so the optimising compiler's work would be thrown away. The
   * smaller stack lets an endless recursion overflow, and name its line, well within the time
   * limit.
   */
  @Override
  public Optional<ProcessBuilder> createWorkerBuilder() {
    return Optional.of(
        createJavaCommand(
            limits.memoryMb,
            "-XX:TieredStopAtLevel=1",
            "-Xss8m",
            "-cp",
            checkersClasses,
            JavaWorker.class.getName(),
            "../" + JAR));
  }

  private ProcessBuilder createJavaCommand(int memoryMb, String... arguments) {
    ProcessBuilder java =
        ToolInvocation.createCleanProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:-UsePerfData"); // A killed JVM would leave its file behind.
    java.command().addAll(JvmOptions.getHeapOptions(memoryMb));
    java.command().addAll(JvmOptions.AS_ON_BOJ);
    if (isJuryProgram) java.command().add("-ea");
    java.command().addAll(Arrays.asList(arguments));
    return java;
  }

  @Override
  public Crash parseCrash(int status, String stdout, String stderr) throws JudgeException {
    if (stdout.startsWith("Error occurred during initialization of VM")) {
      throw new JudgeException("error.io", stdout.trim().replaceAll("\\s+", " "));
    }
    return StackTraceParser.read(stderr, source);
  }

  @Override
  public MemoryPolicy getMemoryPolicy() {
    return MemoryPolicy.SELF_LIMITING;
  }

  /**
   * Without the optimising compiler, which removes the safepoints of a loop and so hides its line.
   */
  @Override
  public Optional<Profiler> createProfiler() {
    ProcessBuilder java =
        createJavaCommand(
            limits.memoryMb,
            "-XX:TieredStopAtLevel=1",
            "-Xss512m",
            "-cp",
            checkersClasses,
            StackSampler.class.getName(),
            "../" + JAR);
    return Optional.of(new Profiler(java, Pattern.compile(StackSampler.PREFIX + "(\\d+)\\R")));
  }
}
