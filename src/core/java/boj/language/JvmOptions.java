package boj.language;

import java.util.Arrays;
import java.util.List;

/** Flags with which a JVM on any machine behaves as BOJ's does. */
public final class JvmOptions {
  /** Without these, the JDK's version and the system's language would decide what is printed. */
  public static final List<String> AS_ON_BOJ =
      Arrays.asList(
          "-XX:+UseSerialGC",
          "-DONLINE_JUDGE=1",
          "-DBOJ=1",
          "-Dfile.encoding=UTF-8",
          "-Dstdin.encoding=UTF-8",
          "-Dstdout.encoding=UTF-8",
          "-Dstderr.encoding=UTF-8",
          "-Duser.language=en",
          "-Duser.country=US");

  /** As much as BOJ adds to twice the stated limit for Java. */
  private static final int MAX_YOUNG_MB = 16;

  private JvmOptions() {}

  /**
   * The heap is the limit. Its young part is small, so that one array can take nearly all of it.
   */
  public static List<String> getHeapOptions(int limitMb) {
    int youngMb = Math.min(MAX_YOUNG_MB, limitMb / 4);
    return Arrays.asList("-Xmx" + limitMb + "m", "-Xmn" + youngMb + "m");
  }
}
