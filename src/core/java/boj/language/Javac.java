package boj.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import boj.format.TextFile;
import boj.i18n.Message;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles in memory, because not every system can name a file after a class in Hangul. */
final class Javac {
  /** The file name that stack traces show for the user's own lines. */
  static final String FILE_NAME = "Submitted.java";

  private static final Pattern BAD_CLASS_NAME =
      Pattern.compile(
          ": (public )?class +(\\d|[^\\s{<]*[-.\\p{Z}&&[^ ]]|[^\\s{<]+ +(?!extends|implements)[\\p{L}\\d])");

  private static final Pattern UNKNOWN_CLASS =
      Pattern.compile("symbol: +(?:class|variable) ([A-Z]\\w*)");
  private static final String[] USUAL_PACKAGES = {
    "java.util", "java.io", "java.util.stream", "java.awt"
  };

  private Javac() {}

  /** Returns the first line of each distinct error that {@code release} gives for valid Java. */
  static List<Integer> findLinesNewerThan(int release, TextFile source) throws IOException {
    try {
      // By default javac stops after a syntax error, before it looks up any class or method.
      compile(source, "--release", Integer.toString(release), "-XDshould-stop.ifError=FLOW");
      return List.of();
    } catch (CompileException error) {
      return error.firstLines.values().stream().distinct().sorted().toList();
    }
  }

  /** Returns the bytes of each class by its name. */
  static Map<String, byte[]> compile(TextFile source, String... extraOptions)
      throws CompileException, IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    List<String> options = new ArrayList<>(Arrays.asList(extraOptions));
    options.add("-proc:none");
    options.add("-XDstringConcat=inline"); // Otherwise + on strings slows the start of every run.
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    StringWriter log = new StringWriter();
    Map<String, byte[]> classes = new TreeMap<>();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
      files.setLocation(StandardLocation.CLASS_PATH, List.of());
      JavaFileManager memory = createInMemoryFileManager(classes, files);
      List<JavaFileObject> units = List.of(createSourceObject(source.text));
      if (compiler.getTask(log, memory, diagnostics, options, null, units).call()) {
        return classes;
      }
    }
    throw createCompileException(diagnostics.getDiagnostics(), source, log.toString());
  }

  private static CompileException createCompileException(
      List<? extends Diagnostic<?>> diagnostics, TextFile source, String log) {
    Set<String> errors = new LinkedHashSet<>();
    Set<String> imports = new TreeSet<>();
    List<Integer> lines = new ArrayList<>();
    Map<String, Integer> firstLines = new HashMap<>();
    for (Diagnostic<?> d : diagnostics) {
      if (d.getKind() != Diagnostic.Kind.ERROR) continue;
      lines.add((int) d.getLineNumber());
      firstLines.putIfAbsent(d.getMessage(Locale.ROOT), lines.getLast());
      Matcher unknown = UNKNOWN_CLASS.matcher(d.getMessage(Locale.ROOT));
      if (unknown.find()) findImport(unknown.group(1)).ifPresent(imports::add);
      if (errors.size() == 3) continue;
      String line = source.quoteLine(d.getLineNumber());
      if (errors.isEmpty() && BAD_CLASS_NAME.matcher(line).find()) {
        return new CompileException(new Message("compile.class-name", line));
      }
      errors.add(line + "\n  " + d.getMessage(Locale.ROOT));
    }
    // The compiler itself can give up, as on an expression of thousands of terms.
    CompileException error =
        new CompileException(errors.isEmpty() ? log : String.join("\n", errors));
    if (!imports.isEmpty()) {
      error =
          new CompileException(
              new Message("compile.imports", String.join(" ", imports), error.reason));
    }
    error.lines.addAll(lines);
    error.firstLines.putAll(firstLines);
    return error;
  }

  private static Optional<String> findImport(String name) {
    return Stream.of(USUAL_PACKAGES)
        .filter(home ->
            ClassLoader.getSystemResource(home.replace('.', '/') + "/" + name + ".class") != null)
        .map(home -> "import " + home + ".*;")
        .findFirst();
  }

  private static JavaFileObject createSourceObject(String text) {
    return new SimpleJavaFileObject(
        URI.create("memory:/" + FILE_NAME), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }

      @Override
      public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info"); // Not module-info or package-info.
      }
    };
  }

  private static JavaFileManager createInMemoryFileManager(
      Map<String, byte[]> classes, JavaFileManager files) {
    return new ForwardingJavaFileManager<JavaFileManager>(files) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
          @Override
          public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
              @Override
              public void close() {
                classes.put(name, toByteArray());
              }
            };
          }
        };
      }
    };
  }
}
