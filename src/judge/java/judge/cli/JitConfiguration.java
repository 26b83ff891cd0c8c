package judge.cli;

import boj.process.Workspace;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.ObjectName;

/** The compilers of the checker's own JVM, to which a jar cannot give flags. */
final class JitConfiguration {
  private static final String RULE = "[{match: \"*.*\", c2: {Exclude: true}}]";

  private JitConfiguration() {}

  /** Disables the C2 compiler, which takes half a core and does not pay off within one check. */
  static void disableC2Compiler() {
    try (Workspace workspace = new Workspace()) {
      Path file = Files.writeString(workspace.rootDirectory.resolve("rule"), RULE);
      ManagementFactory.getPlatformMBeanServer()
          .invoke(
              new ObjectName("com.sun.management:type=DiagnosticCommand"),
              "compilerDirectivesAdd",
              new Object[] {new String[] {"\"" + file + "\""}},
              new String[] {String[].class.getName()});
    } catch (Exception | LinkageError e) {
      // A JVM other than HotSpot has no such command, and is only slower.
    }
  }
}
