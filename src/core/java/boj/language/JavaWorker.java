package boj.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import boj.process.BoundedOutputBuffer;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarInputStream;

/**
 * The main class of a Java solution's worker. It loads the solution's classes anew for each input,
 * so that no static field survives, while the JVM stays warm.
 */
public final class JavaWorker {
  /** Starts each reply, so that a program that writes to the real stdout cannot pass for one. */
  public static final int REPLY = 0x7265706C;

  private static final DataOutputStream REPLIES =
      new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));

  private static volatile BoundedOutputBuffer stdout;
  private static volatile BoundedOutputBuffer stderr;
  private static volatile byte[] reply;
  private static volatile BufferedReader lineReader;

  private JavaWorker() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Map<String, byte[]> classes = new HashMap<>();
    String mainClass;
    try (JarInputStream jar = new JarInputStream(Files.newInputStream(Path.of(args[0])))) {
      mainClass = jar.getManifest().getMainAttributes().getValue(Attributes.Name.MAIN_CLASS);
      for (JarEntry entry; (entry = jar.getNextJarEntry()) != null; ) {
        String file = entry.getName();
        if (!file.endsWith(".class")
            || file.startsWith("kotlin/")
            || file.startsWith("META-INF/")) {
          continue;
        }

        String name = file.substring(0, file.lastIndexOf('.')).replace('/', '.');
        byte[] bytes = jar.readAllBytes();
        // A shutdown hook runs only at the end of a process, so each input then gets its own.
        if (new String(bytes, ISO_8859_1).contains("addShutdownHook")) return;
        classes.put(name, CallRedirector.redirect(bytes, JavaWorker.class));
      }
    }
    // Kotlin's library is in the jar too, and is loaded only once.
    URL[] jar = {Path.of(args[0]).toUri().toURL()};
    ClassLoader library = new URLClassLoader(jar, ClassLoader.getSystemClassLoader().getParent());
    DataInputStream requests = new DataInputStream(System.in);
    REPLIES.writeInt(REPLY);
    REPLIES.flush();
    while (true) {
      byte[] input = new byte[requests.readInt()];
      requests.readFully(input);
      run(new InMemoryClassLoader(classes, library), mainClass, input);
      REPLIES.write(reply);
      REPLIES.flush();
    }
  }

  private static void run(ClassLoader loader, String mainClass, byte[] input)
      throws InterruptedException {
    reply = null;
    lineReader = null;
    stdout =
        BoundedOutputBuffer.ofStdout(
            BoundedOutputBuffer.SHORT_OUTPUT_KIB, () -> Runtime.getRuntime().halt(1));
    stderr = BoundedOutputBuffer.ofStderr();
    PrintStream err = new PrintStream(stderr, true);
    System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
    System.setOut(new PrintStream(new BufferedOutputStream(stdout, 128), true)); // As the real one.
    System.setErr(err);
    int status = 0;
    try {
      callMain(loader.loadClass(mainClass));
    } catch (ReflectiveOperationException | LinkageError | Exited e) {
      status = 1;
      if (reply == null) {
        err.print("Exception in thread \"main\" ");
        (e instanceof InvocationTargetException ? e.getCause() : e).printStackTrace(err);
      }
    }
    Thread.interrupted();
    awaitOtherThreads();
    buildReply(status);
  }

  static void callMain(Class<?> type) throws ReflectiveOperationException {
    Method main = findMainMethod(type);
    main.setAccessible(true);
    Object instance = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      instance = constructor.newInstance();
    }
    main.invoke(
        instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
  }

  /** Returns the method that Java 25 would start, or null. */
  static Method findMainMethod(Class<?> type) {
    Method found = null;
    for (Class<?> owner = type;
        owner != null && owner != Object.class;
        owner = owner.getSuperclass()) {
      for (Method method : owner.getDeclaredMethods()) {
        if (!method.getName().equals("main") || method.getReturnType() != void.class) continue;
        if (Modifier.isPrivate(method.getModifiers())) continue;
        if (Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class})) {
          return method;
        }
        if (method.getParameterCount() == 0 && found == null) found = method;
      }
    }
    return found;
  }

  /** Waits for every non-daemon thread, as a JVM does before it exits. */
  private static void awaitOtherThreads() throws InterruptedException {
    Thread[] threads = new Thread[Thread.activeCount() + 1];
    for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
      if (threads[i] == Thread.currentThread() || threads[i].isDaemon()) continue;
      threads[i].join();
      awaitOtherThreads();
      return;
    }
  }

  /** Stands in for System.exit. Nothing that the program does after it counts. */
  public static void exit(int status) {
    buildReply(status);
    throw new Exited();
  }

  /** Replaces IO.readln, which would keep the reader of the first input. */
  public static String readln() throws IOException {
    if (lineReader == null) {
      lineReader = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    }
    return lineReader.readLine();
  }

  public static String readln(String prompt) throws IOException {
    System.out.print(prompt);
    return readln();
  }

  private static synchronized void buildReply(int status) {
    if (reply != null) return;
    byte[] out = stdout.toByteArray();
    byte[] err = stderr.toByteArray();
    ByteBuffer bytes = ByteBuffer.allocate(4 * Integer.BYTES + out.length + err.length);
    bytes.putInt(REPLY).putInt(status).putInt(out.length).put(out).putInt(err.length).put(err);
    reply = bytes.array();
  }

  private static final class Exited extends Error {
    private static final long serialVersionUID = 1;
  }
}
