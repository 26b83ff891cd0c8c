package boj.language;

import static java.util.stream.Collectors.joining;

import boj.format.Text;
import boj.i18n.Message;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The file does not make a program. The reason says where and why. */
public final class CompileException extends Exception {
  private static final long serialVersionUID = 1;

  public final transient Message reason;

  /** Every line that the compiler named. */
  public final transient Set<Integer> lines = new TreeSet<>();

  /** The first line of each distinct message. Only javac fills it. */
  final transient Map<String, Integer> firstLines = new HashMap<>();

  CompileException(Message reason) {
    this.reason = reason;
  }

  /** Truncates {@code compilerOutput}, both in lines and in line length. */
  CompileException(String compilerOutput) {
    this(
        compilerOutput.trim().isEmpty()
            ? new Message("compile.silent")
            : new Message(
                "verbatim",
                Stream.of(compilerOutput.trim().split("\\R"))
                    .limit(12)
                    .map(line -> Text.abbreviateMiddle(line, 100))
                    .collect(joining("\n"))));
  }
}
