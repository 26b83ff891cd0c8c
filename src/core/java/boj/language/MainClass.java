package boj.language;

import static java.util.Comparator.comparing;

import boj.i18n.Message;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The class that starts a Java program, and how it differs from the Main that BOJ wants. */
final class MainClass {

  private final List<Class<?>> types;
  private final Class<?> main;

  MainClass(Map<String, byte[]> classes) throws CompileException {
    types = loadClasses(classes);
    main =
        types.stream()
            .filter(type -> JavaWorker.findMainMethod(type) != null)
            .min(
                comparing((Class<?> type) -> !hasClassicMain(type))
                    .thenComparing(type -> !type.getSimpleName().equals("Main"))
                    .thenComparing(type -> !isPublicTopLevel(type)))
            .orElseThrow(() -> new CompileException(new Message("compile.no-main")));
  }

  String getName() {
    return main.getName();
  }

  List<Message> listRequiredChanges() {
    List<Message> changes = new ArrayList<>();
    if (main.getName().contains(".")) changes.add(new Message("change.package"));
    if (!hasClassicMain(main)) {
      changes.add(new Message("change.classic-main"));
    } else if (main.getEnclosingClass() != null) {
      changes.add(new Message("change.nested-main"));
    } else if (!main.getSimpleName().equals("Main")) {
      changes.add(new Message("change.rename", main.getSimpleName()));
    }
    for (Class<?> type : types) {
      if (type != main && isPublicTopLevel(type) && !type.getSimpleName().equals("Main")) {
        changes.add(new Message("change.public", type.getSimpleName()));
      }
    }
    return changes;
  }

  /** Loads without initialising, so none of the user's code runs in this process. */
  private static List<Class<?>> loadClasses(Map<String, byte[]> classes) throws CompileException {
    ClassLoader loader = new InMemoryClassLoader(classes);
    List<Class<?>> types = new ArrayList<>();
    try {
      for (String name : classes.keySet()) types.add(Class.forName(name, false, loader));
    } catch (ClassNotFoundException | SecurityException e) {
      throw new CompileException(
          e.getMessage()); // Such as a package whose name starts with "java.".
    }
    return types;
  }

  private static boolean hasClassicMain(Class<?> type) {
    try {
      Method main = type.getMethod("main", String[].class);
      return Modifier.isStatic(main.getModifiers()) && main.getReturnType() == void.class;
    } catch (NoSuchMethodException e) {
      return false;
    }
  }

  private static boolean isPublicTopLevel(Class<?> type) {
    return Modifier.isPublic(type.getModifiers()) && type.getEnclosingClass() == null;
  }
}
