package boj.language;

import boj.format.ResourceLimits;
import boj.format.SourceType;
import boj.format.TextFile;
import boj.i18n.JudgeException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The languages that the checker builds, with BOJ's limits for each. */
public enum Language {
  // File endings; BOJ's bonus; how to build it;
  // and what gives its code away under another name.
  JAVA(
      SourceType.JAVA,
      ResourceLimits::forJava,
      (source, limits, directory, _) -> JavaExecutable.build(source, limits, directory),
      "void\\s+main\\s*\\(.*String|System\\.out|^import java.*;"),
  PYTHON(
      SourceType.PYTHON,
      ResourceLimits::forPython,
      (source, limits, directory, _) -> PythonExecutable.build(source, limits, directory),
      "^\\s*(def \\w+\\(.*:|from \\w+ import|for .* in .*:|print\\(.*\\)\\s*$)"),
  CPP(
      SourceType.CPP,
      limits -> limits,
      NativeExecutable::buildCpp,
      "^\\s*#\\s*include|\\bint\\s+main\\s*\\("),
  C(
      SourceType.C,
      limits -> limits,
      (source, limits, directory, _) -> NativeExecutable.buildC(source, limits, directory),
      "^\\s*#\\s*include|\\bint\\s+main\\s*\\("),
  JAVASCRIPT(
      SourceType.JAVASCRIPT,
      ResourceLimits::forJavaScript,
      (source, limits, directory, _) -> NodeExecutable.build(source, limits, directory),
      "\\brequire\\(|console\\.log"),
  KOTLIN(
      SourceType.KOTLIN,
      JAVA.bonus,
      (source, limits, directory, _) -> KotlinCompiler.build(source, limits, directory),
      "\\bfun\\s+main\\b");

  private interface Builder {
    Executable build(
        TextFile source, ResourceLimits limits, Path directory, PrecompiledHeaders headers)
        throws CompileException, IOException, InterruptedException;
  }

  private final SourceType type;
  public final UnaryOperator<ResourceLimits> bonus;
  private final Builder builder;
  private final Pattern signaturePattern;

  Language(
      SourceType type,
      UnaryOperator<ResourceLimits> bonus,
      Builder builder,
      String signaturePattern) {
    this.type = type;
    this.bonus = bonus;
    this.builder = builder;
    this.signaturePattern = Pattern.compile(signaturePattern, Pattern.MULTILINE);
  }

  /** Turns a user's file into a program, in this empty directory. */
  public static Executable build(TextFile source, ResourceLimits stated, Path directory)
      throws CompileException, IOException, InterruptedException {
    return build(source, stated, directory, PrecompiledHeaders.NONE);
  }

  public static Executable build(
      TextFile source, ResourceLimits stated, Path directory, PrecompiledHeaders headers)
      throws CompileException, IOException, InterruptedException {
    if (SourceType.isCode(source.name) && !SourceType.isSupported(source.name)) {
      throw new JudgeException("error.language", source.name);
    }
    Language language = of(source.name);

    try {
      return language.builder.build(source, language.bonus.apply(stated), directory, headers);
    } catch (CompileException error) {
      if (!language.signaturePattern.matcher(source.text).find()) {
        language.requireMatchingSource(source);
      }
      throw error;
    }
  }

  public boolean isNative() {
    return this == C || this == CPP;
  }

  public Executable buildWithLimits(TextFile source, ResourceLimits limits, Path directory)
      throws CompileException, IOException, InterruptedException {
    return builder.build(source, limits, directory, PrecompiledHeaders.NONE);
  }

  /** Throws if {@code source} is in another language, whose compile errors would only mislead. */
  private void requireMatchingSource(TextFile source) throws JudgeException {
    for (Language other : Arrays.asList(KOTLIN, JAVASCRIPT, JAVA, CPP, PYTHON)) {
      if (other != this
          && other.signaturePattern.matcher(source.text).find()
          && !source.text.matches("(?s)\\s*(public )?class .*\\{.*")) {
        throw new JudgeException("error.misnamed", source.name, other.type.defaultExtension);
      }
    }
    if (!type.matches(source.name)) throw new JudgeException("error.no-source", source.name);
  }

  public static Language of(String fileName) {
    return Stream.of(values())
        .filter(language -> language.type.matches(fileName))
        .findFirst()
        .orElse(JAVA);
  }
}
