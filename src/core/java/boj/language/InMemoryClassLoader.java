package boj.language;

import java.util.Map;

/** Loads a solution, which sees the JDK and, of the checker, only the stand-in for System.exit. */
final class InMemoryClassLoader extends ClassLoader {
  private final Map<String, byte[]> classes;

  InMemoryClassLoader(Map<String, byte[]> classes) {
    this(classes, getSystemClassLoader().getParent());
  }

  InMemoryClassLoader(Map<String, byte[]> classes, ClassLoader library) {
    super(library);
    this.classes = classes;
  }

  /** Its own classes first: asking the parent for each of them costs more than a run. */
  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    if (name.equals(JavaWorker.class.getName())) return JavaWorker.class;
    byte[] bytes = classes.get(name);
    if (bytes == null && (name.startsWith("java.lang.") || name.startsWith("java.io."))) {
      return Class.forName(name, false, null);
    }
    if (bytes == null) return super.loadClass(name, resolve);
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
  }
}
