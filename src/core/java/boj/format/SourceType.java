package boj.format;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The kinds of source file that can be built, by extension. */
public enum SourceType {
  JAVA("java"),
  PYTHON("py"),
  CPP("cpp|cc|cxx"),
  C("c"),
  JAVASCRIPT("js"),
  KOTLIN("kt");

  private static final Pattern UNSUPPORTED =
      Pattern.compile("(?is).*\\.(kts|mjs|cjs|ts|go|rs|swift|cs|rb|php|scala|lua|dart|hs|pl)");

  public final String defaultExtension;
  private final Pattern fileNamePattern;

  SourceType(String extensions) {
    defaultExtension = extensions.split("\\|")[0];
    fileNamePattern = Pattern.compile("(?is).*\\.(" + extensions + ")");
  }

  public boolean matches(String fileName) {
    return fileNamePattern.matcher(fileName).matches();
  }

  public static Optional<SourceType> of(String fileName) {
    return Stream.of(values()).filter(type -> type.matches(fileName)).findFirst();
  }

  public static boolean isSupported(String fileName) {
    return of(fileName).isPresent();
  }

  /** Returns whether {@code fileName} is source code, in a supported language or not. */
  public static boolean isCode(String fileName) {
    return isSupported(fileName) || UNSUPPORTED.matcher(fileName).matches();
  }
}
