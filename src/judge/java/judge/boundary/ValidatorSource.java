package judge.boundary;

import static java.util.Arrays.asList;
import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the text of a validator tells, beyond what running it does. */
final class ValidatorSource {
  /** What public validators allow for a number of test cases that the statement leaves open. */
  static final long CUSTOMARY_CAP = 100_000;

  private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])\\d[\\d']{0,17}(e\\d)?");
  private static final Pattern LETTER = Pattern.compile("'([!-~])'");
  private static final Pattern COMMAND =
      Pattern.compile("(?:[=!]= *|\\{ *|(?<=\"), *)\"([A-Za-z_]{1,12})\"");
  private static final Pattern COMPARED_TEXT = Pattern.compile("[=!]= *\"([!#-\\[\\]-~]{1,12})\"");
  private static final int MAX_TERMINATORS = 3;
  private static final Pattern CONTAINER =
      Pattern.compile(
          "(?i)\"[^\"\n]*\\b(push|pop|enqueue)|\\b(heap|command|cmd|operation|op)s?\\b");
  private static final Pattern VARIABLE = Pattern.compile("(\\w+)(?:\\[.*\\])? *= *inf\\.");
  private static final Pattern CONSTANT = Pattern.compile("const\\w* [\\w ]*?(\\w+) *=");

  /** How public validators say that a bound is their own, and not the statement's. */
  private static final Pattern OWN_BOUND =
      Pattern.compile(
          "(?is)CHECK:.*\\b(cap|caps|capped|default)\\b|practical (cap|limit|bound)|reasonable"
              + "|assume\\w* (up|at most|1)|no (\\w+ )?(upper )?(bound|limit)|unspecified|not specified|unbounded");

  /** Above a number of test cases, these words also mean that the statement gives no bound. */
  private static final Pattern OWN_COUNT =
      Pattern.compile(
          "(?i)\\bprobe|not (stated|given|bounded)|does not (state|give|specify|bound)");

  /** The statement's numbers, from the largest down. One of them bounds each open read. */
  final List<Long> numbers;

  /** The characters that it names one by one. */
  final Set<String> letters;

  /** The words that it compares a text with. */
  final Set<String> commands;

  /**
   * The tokens that may end an input whose cases have no count: "0", and the texts that it compares
   * with.
   */
  final List<String> terminators;

  /** Whether its words suggest commands on a queue, a stack or a heap. */
  final boolean mentionsContainer;

  /** Each line with the comment lines that stand directly above it. */
  private final List<String> lines = new ArrayList<>();

  private final Set<String> ownConstants = new TreeSet<>();

  ValidatorSource(String source) {
    terminators =
        Stream.concat(
                Stream.of("0"),
                findAllMatches(COMPARED_TEXT, 1, source).stream().limit(MAX_TERMINATORS))
            .distinct()
            .toList();
    mentionsContainer = CONTAINER.matcher(source).find();
    StringBuilder stated = new StringBuilder();
    String comment = "";
    for (String line : source.split("\n", -1)) {
      lines.add(comment + line);
      comment = line.trim().startsWith("//") ? comment + line + "\n" : "";
      if (hasUnofficialBound(lines.size())) ownConstants.addAll(findAllMatches(CONSTANT, 1, line));
      else stated.append(line).append('\n');
    }
    numbers =
        findAllMatches(
                NUMBER, 0, stated.toString().replaceAll("//.*|\"(?:\\\\.|[^\"\\\\\n])*+\"", ""))
            .stream()
            .map(number -> new BigDecimal(number.replace("'", "")).longValue())
            .filter(number -> number >= 2)
            .distinct()
            .sorted(Comparator.reverseOrder())
            .collect(toList());
    letters = findAllMatches(LETTER, 1, source.replaceAll("//.*", ""));
    commands = findAllMatches(COMMAND, 1, source.replaceAll("//.*", ""));
  }

  private static Set<String> findAllMatches(Pattern pattern, int group, String text) {
    Set<String> all = new TreeSet<>();
    for (Matcher match = pattern.matcher(text); match.find(); ) all.add(match.group(group));
    return all;
  }

  /**
   * Returns whether a comment says that the bound on this line, counted from 1, is not the
   * statement's.
   */
  boolean hasUnofficialBound(int line) {
    String text = getLine(line);
    return OWN_BOUND.matcher(text).find()
        || !Collections.disjoint(ownConstants, asList(text.split("\\W+")));
  }

  /**
   * Returns whether the first read is a number of test cases for which the statement has no bound.
   */
  boolean isUnboundedCount(ReadSite first) {
    boolean countsCases =
        first.name.matches("(?i)t|tc|.*(test|case|scenario).*")
            || getLine(first.line).matches("(?is).*(test ?case|data ?set).*");
    // No input could hold a billion cases.
    boolean isCustomary = first.bound == CUSTOMARY_CAP || first.bound >= 1_000_000_000;
    return countsCases
        && (isCustomary
            || first.isOpen
            || hasUnofficialBound(first.line)
            || OWN_COUNT.matcher(getLine(first.line)).find());
  }

  /** Returns the variable that takes a read to which the validator has given no name. */
  Optional<String> findVariableName(int line) {
    return findAllMatches(VARIABLE, 1, getLine(line)).stream().findFirst();
  }

  boolean containsSpaceLiteral() {
    return lines.stream().anyMatch(line -> line.contains("' '"));
  }

  private String getLine(int line) {
    return line <= lines.size() ? lines.get(line - 1) : "";
  }
}
