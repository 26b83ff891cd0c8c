import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Adds a problem to this repository. Java runs a single file with no build, so this one compiles
 * the package boj.scaffold in memory and starts it.
 */
public final class AddProblem extends URLClassLoader {
  private final Map<String, ByteArrayOutputStream> classFiles = new HashMap<>();

  private AddProblem(Path resources) throws IOException {
    super(new URL[] {resources.toUri().toURL()});
  }

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    String self = System.getProperty("jdk.launcher.sourcefile", "src/testkit/AddProblem.java");
    Path core = Path.of(self).toAbsolutePath().getParent().resolveSibling("core");
    AddProblem loader = new AddProblem(core.resolve("resources"));
    if (!loader.compile(core.resolve("java"))) System.exit(1);
    Method run = loader.loadClass("boj.scaffold.AddProblemCommand").getMethod("run", List.class);
    System.exit((Integer) run.invoke(null, List.of(args)));
  }

  private boolean compile(Path sources) {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8);
    JavaFileManager memory =
        new ForwardingJavaFileManager<>(files) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
              @Override
              public OutputStream openOutputStream() {
                return classFiles.computeIfAbsent(name, _ -> new ByteArrayOutputStream());
              }
            };
          }
        };
    List<String> options = List.of("-proc:none", "-sourcepath", sources.toString());
    Path main = sources.resolve("boj/scaffold/AddProblemCommand.java");
    return javac.getTask(null, memory, null, options, null, files.getJavaFileObjects(main)).call();
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (!classFiles.containsKey(name)) throw new ClassNotFoundException(name);
    byte[] bytes = classFiles.get(name).toByteArray();
    return defineClass(name, bytes, 0, bytes.length);
  }
}
