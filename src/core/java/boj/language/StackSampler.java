package boj.language;

import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * The main class of a Java profiling run. It prints the solution's current line on stderr, again
 * and again.
 */
public final class StackSampler {
  static final String PREFIX = "checker-line ";

  private static final int INTERVAL_MILLIS = 20;

  private StackSampler() {}

  /** The argument is the solution's jar. */
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    String mainClass;
    try (JarFile jar = new JarFile(args[0])) {
      mainClass = jar.getManifest().getMainAttributes().getValue(Attributes.Name.MAIN_CLASS);
    }
    PrintStream stderr = System.err;
    Thread.ofPlatform()
        .daemon()
        .start(() -> {
          while (true) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(INTERVAL_MILLIS));
            Thread.getAllStackTraces()
                .forEach((thread, frames) -> printSample(thread, frames, stderr));
          }
        });
    URL[] classPath = {Path.of(args[0]).toUri().toURL()};
    JavaWorker.callMain(
        new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader()).loadClass(mainClass));
  }

  private static void printSample(Thread thread, StackTraceElement[] frames, PrintStream stderr) {
    if (thread.getState() != Thread.State.RUNNABLE) return;
    Stream.of(frames)
        .filter(frame -> Javac.FILE_NAME.equals(frame.getFileName()))
        .findFirst()
        .ifPresent(frame -> stderr.println(PREFIX + frame.getLineNumber()));
  }
}
