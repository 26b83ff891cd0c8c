package boj.language;

import boj.format.Text;
import boj.format.TextFile;
import boj.i18n.Message;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A plain sentence for a common fault, where the error and the source prove it. */
public final class CrashExplainer {
  private static final Pattern OUT_OF_RANGE = Pattern.compile("(?i)out ?of ?(bounds|range)");
  private static final Pattern ONE_PAST_THE_END =
      Pattern.compile(
          "(?i)index (\\d{1,9}) out of bounds for (length \\1\\b|type '[^\\[]*\\[\\1\\])");
  private static final Pattern BOUND_AFTER_INDEX =
      Pattern.compile(
          "^[^<>]*\\[(\\w+)\\][^<>]*(?:&&|\\|\\|| and | or )\\s*(?:\\d+ ?<=? ?)?\\1 ?[<>]");
  private static final Pattern TWO_READERS =
      Pattern.compile("(?s)(new (Scanner|InputStreamReader)\\(System\\.in.*){2}");
  private static final Pattern STRING_IDENTITY = Pattern.compile("[=!]=\\s*\"|\"\\s*[=!]=");

  private static final Pattern COMMENT = Pattern.compile("//.*|/\\*(?s:.*?)\\*/");

  private CrashExplainer() {}

  /** Returns the cause of {@code error} on the source line {@code line}, if it is certain. */
  static Optional<Message> explainCrash(String error, String line, TextFile source) {

    if (error.contains("'str' object does not support item assignment")) {
      return Optional.of(new Message("cause.string-write"));
    }
    Matcher late = BOUND_AFTER_INDEX.matcher(line);
    if (OUT_OF_RANGE.matcher(error).find() && late.find()) {
      return Optional.of(new Message("cause.bound-too-late", late.group(1)));
    }
    Matcher past = ONE_PAST_THE_END.matcher(error);
    if (past.find() && !past.group(1).equals("0")) {
      return Optional.of(
          new Message("cause.one-past", past.group(1), Integer.parseInt(past.group(1)) - 1));
    }
    boolean isInputExhausted =
        error.matches(".*(NullPointer|NoSuchElement).*")
            && line.matches(".*\\.(readLine|next\\w*)\\(.*");
    return isInputExhausted && TWO_READERS.matcher(stripComments(source)).find()
        ? Optional.of(new Message("cause.two-readers"))
        : Optional.empty();
  }

  /** Returns the first line that compares a string with == or !=. */
  public static Optional<Integer> findStringIdentityComparison(Executable program) {
    if (program.source == null || program.getLanguage() != Language.JAVA) return Optional.empty();
    String code = stripComments(program.source).replaceAll("\"(\\\\.|[^\"\\\\\\n])*+\"", "\"\"");
    Matcher test = STRING_IDENTITY.matcher(code);
    return test.find() ? Optional.of(Text.getLineNumber(code, test.end())) : Optional.empty();
  }

  private static String stripComments(TextFile source) {
    return Text.blankMatches(COMMENT, source.text);
  }
}
