package judge.search;

import boj.format.Excerpt;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Shrinks a failing input by deleting test cases, lines, columns, tokens and characters, and by
 * lowering numbers. It only guesses which numbers are counts: the validator rejects a wrong guess.
 */
final class InputShrinker {
  /** A count stands in these first lines, or in a line whose width differs from the next one's. */
  private static final int LEADING_LINES = 3;

  private static final int MAX_COUNT_CANDIDATES = 4;
  private static final int MAX_LOOKBACK_LINES = 2000;

  /**
   * In a longer sequence, each chunk size is abandoned after {@code MAX_MISSES} chunks in a row.
   */
  private static final int SHORT_LENGTH = 40;

  private static final int MAX_MISSES = 6;

  /** Bisection steps for a number that is no count, where a somewhat smaller value is enough. */
  private static final int MAX_VALUE_STEPS = 4;

  private static final Pattern INTEGER = Pattern.compile("-?[1-9]\\d{0,17}");

  /** Tests candidates. Both tests return false once the budget is spent. */
  interface CandidateTester {
    boolean isValid(String input) throws IOException, InterruptedException;

    /** Returns whether {@code input} is valid and fails as the original did. */
    boolean reproducesFailure(String input) throws IOException, InterruptedException;

    boolean isExhausted();
  }

  private interface RangeDeleter {
    /**
     * Returns whether the input still fails without the elements in [from, to), and if so keeps it.
     */
    boolean deleteRange(int from, int to) throws IOException, InterruptedException;
  }

  private record Position(int line, int column) {}

  private final CandidateTester tester;
  private List<String> lines;

  InputShrinker(String input, CandidateTester tester) {
    this.tester = tester;
    lines = input.lines().toList();
  }

  String shrink() throws IOException, InterruptedException {
    for (List<String> previous = null; previous != lines && !tester.isExhausted(); ) {
      previous = lines;
      deleteTestCases();
      deleteChunks(lines.size(), this::deleteLines);
      deleteColumns();
      if (lines.size() <= SHORT_LENGTH) deleteTokensAndCharacters();
      lowerNumbers();
    }
    return joinLines(lines);
  }

  private boolean tryCandidate(List<String> candidate) throws IOException, InterruptedException {
    if (tester.isExhausted()
        || candidate.isEmpty()
        || !tester.reproducesFailure(joinLines(candidate))) return false;
    lines = candidate;
    return true;
  }

  /** Deletes ever smaller chunks of a sequence of {@code length} elements, from its end. */
  private void deleteChunks(int length, RangeDeleter deleter)
      throws IOException, InterruptedException {
    for (int size = Math.max(1, length / 2); size >= 1 && !tester.isExhausted(); size /= 2) {
      int missCount = 0;
      for (int to = length;
          to >= size && length > size && (length <= SHORT_LENGTH || missCount < MAX_MISSES);
          to -= size) {
        boolean isDeleted = deleter.deleteRange(to - size, to);
        missCount = isDeleted ? 0 : missCount + 1;
        if (isDeleted) length -= size;
      }
    }
  }

  /**
   * If the first line counts test cases, keeps one that fails alone, or else deletes those that it
   * can.
   */
  private void deleteTestCases() throws IOException, InterruptedException {
    long count = lines.isEmpty() ? 0 : parseInteger(lines.getFirst());
    // One line for each is a plain count of lines.
    if (count < 2 || 2 * count >= lines.size()) return;
    List<List<String>> cases = new ArrayList<>();
    int missCount = 0;
    int headerWidth = countTokens(lines.get(1));
    for (int from = 1, to = 2; to <= lines.size() && !tester.isExhausted(); to++) {
      if (to < lines.size() && countTokens(lines.get(to)) != headerWidth) continue;
      List<String> alone = joinCases(List.of(lines.subList(from, to)));
      if (!tester.isValid(joinLines(alone))) {
        // Lines that all have one width are not test cases with a header each.
        if (cases.isEmpty() && ++missCount > SHORT_LENGTH) return;
        continue;
      }
      if (tryCandidate(alone)) return;
      cases.add(lines.subList(from, to));
      from = to;
    }
    if (cases.size() != count) return;
    deleteChunks(
        cases.size(),
        (from, to) -> {
          if (!tryCandidate(joinCases(removeRange(cases, from, to)))) return false;
          cases.subList(from, to).clear();
          return true;
        });
  }

  private static List<String> joinCases(List<List<String>> cases) {
    return Stream.concat(
            Stream.of(Integer.toString(cases.size())), cases.stream().flatMap(List::stream))
        .toList();
  }

  /** Deletes lines, and lowers by as much an earlier number that may count them. */
  private boolean deleteLines(int from, int to) throws IOException, InterruptedException {
    for (Position count : findCounts(from, to)) {
      if (tryCandidate(addToNumber(removeRange(lines, from, to), count, from - to))) return true;
    }
    return tryCandidate(removeRange(lines, from, to));
  }

  /**
   * Returns the numbers before line {@code from} that may count the lines up to {@code to}, the
   * nearest first.
   */
  private List<Position> findCounts(int from, int to) {
    IntStream nearby =
        IntStream.iterate(
            from - 1,
            line -> line >= Math.max(LEADING_LINES, from - MAX_LOOKBACK_LINES),
            line -> line - 1);
    IntStream leading =
        IntStream.iterate(Math.min(from, LEADING_LINES) - 1, line -> line >= 0, line -> line - 1);
    return IntStream.concat(nearby, leading)
        .boxed()
        .flatMap(this::streamHeaderNumbers)
        .filter(
            position -> readNumber(position) >= to - from && readNumber(position) <= lines.size())
        .limit(MAX_COUNT_CANDIDATES)
        .toList();
  }

  private boolean isHeader(int line) {
    if (line < LEADING_LINES) return true;
    int width = countTokens(lines.get(line));
    return width != countTokens(lines.get(line + 1 < lines.size() ? line + 1 : line - 1));
  }

  /** A header has a few numbers. A longer line can only start with its own count. */
  private Stream<Position> streamHeaderNumbers(int line) {
    if (!isHeader(line)) return Stream.empty();
    int width = countTokens(lines.get(line));
    return IntStream.range(0, width <= MAX_MISSES ? width : 1)
        .mapToObj(column -> new Position(line, column))
        .filter(position -> readNumber(position) != 0);
  }

  private List<Position> listOuterHeaderNumbers() {
    return IntStream.range(0, lines.size())
        .filter(line ->
            lines.size() <= SHORT_LENGTH || line < LEADING_LINES || line == lines.size() - 1)
        .boxed()
        .flatMap(this::streamHeaderNumbers)
        .toList();
  }

  /**
   * For each number that is the width of some lines, deletes elements of those lines and lowers it.
   */
  private void deleteColumns() throws IOException, InterruptedException {
    for (Position count : listOuterHeaderNumbers()) {
      long width = count.line() < lines.size() ? readNumber(count) : 0;
      if (width < 2 || width > Integer.MAX_VALUE || findRows(count).isEmpty()) continue;
      deleteChunks((int) width, (from, to) -> deleteColumnRange(count, from, to));
    }
  }

  /**
   * Returns the lines that have as many tokens or characters as {@code count} says, give or take a
   * token.
   */
  private List<Integer> findRows(Position count) {
    long width = readNumber(count);
    return IntStream.range(count.line(), lines.size())
        .filter(line -> {
          int tokenCount = countTokens(lines.get(line));
          if (line == count.line()) return tokenCount == count.column() + 1 + width;
          return tokenCount == 1
              ? lines.get(line).length() == width
              : Math.abs(tokenCount - width) <= 1;
        })
        .boxed()
        .toList();
  }

  private boolean deleteColumnRange(Position count, int from, int to)
      throws IOException, InterruptedException {
    List<Integer> rows = findRows(count);
    if (rows.isEmpty()) return false;
    List<String> narrowed = narrowRows(rows, count, from, to);
    // A square grid loses the same rows.
    boolean isSquare = rows.size() == readNumber(count) && rows.getFirst() > count.line();
    return (isSquare && tryCandidate(removeRange(narrowed, rows.get(from), rows.get(to - 1) + 1)))
        || tryCandidate(narrowed)
        || (rows.size() > 1 && tryCandidate(narrowRows(rows.subList(0, 1), count, from, to)));
  }

  private List<String> narrowRows(List<Integer> rows, Position count, int from, int to) {
    List<String> result = new ArrayList<>(lines);
    for (int row : rows) {
      List<String> tokens = splitTokens(lines.get(row));
      int end = Math.min(tokens.size(), to + (row == count.line() ? count.column() + 1 : 0));
      result.set(
          row,
          tokens.size() == 1
              ? new StringBuilder(lines.get(row)).delete(from, to).toString()
              : String.join(" ", removeRange(tokens, Math.max(0, end - (to - from)), end)));
    }
    return addToNumber(result, count, from - to);
  }

  private void deleteTokensAndCharacters() throws IOException, InterruptedException {
    for (int index = 0; index < lines.size(); index++) {
      int line = index;
      // A line of a few numbers mostly has a fixed width.
      if (countTokens(lines.get(line)) > LEADING_LINES || !lines.get(line).matches("[-\\d ]*")) {
        deleteChunks(
            countTokens(lines.get(line)),
            (from, to) ->
                tryLine(
                    line, String.join(" ", removeRange(splitTokens(lines.get(line)), from, to))));
      }
      if (!lines.get(line).matches("[-\\d ]*")
          || (countTokens(lines.get(line)) == 1 && readNumber(new Position(line, 0)) == 0)) {
        deleteChunks(
            lines.get(line).length(),
            (from, to) ->
                tryLine(line, new StringBuilder(lines.get(line)).delete(from, to).toString()));
      }
    }
  }

  private boolean tryLine(int line, String text) throws IOException, InterruptedException {
    List<String> candidate = new ArrayList<>(lines);
    candidate.set(line, text);
    return tryCandidate(candidate);
  }

  private void lowerNumbers() throws IOException, InterruptedException {
    if (!Excerpt.isShort(joinLines(lines))) {
      for (Position position : listOuterHeaderNumbers()) lowerNumber(position, Long.SIZE);
      return;
    }
    for (int line = 0; line < lines.size(); line++) {
      for (int column = 0; column < countTokens(lines.get(line)); column++) {
        lowerNumber(new Position(line, column), line == 0 ? Long.SIZE : MAX_VALUE_STEPS);
      }
    }
  }

  /**
   * Tries 0 and 1, and then bisects. The validator's lower bound shows as an input that does not
   * fail.
   */
  private void lowerNumber(Position position, int maxSteps)
      throws IOException, InterruptedException {
    long sign = Long.signum(readNumber(position));
    long passing = -1;
    for (int step = -2;
        step < maxSteps && Math.abs(readNumber(position)) > passing + 1 && !tester.isExhausted();
        step++) {
      long magnitude = step < 0 ? passing + 1 : (passing + Math.abs(readNumber(position))) / 2;
      if (!tryCandidate(addToNumber(lines, position, sign * magnitude - readNumber(position)))) {
        passing = magnitude;
      }
    }
  }

  /** Returns the integer at {@code position}, or 0 if there is none. */
  private long readNumber(Position position) {
    String[] tokens = lines.get(position.line()).split(" ", position.column() + 2);
    return position.column() < tokens.length ? parseInteger(tokens[position.column()]) : 0;
  }

  private static long parseInteger(String token) {
    return INTEGER.matcher(token).matches() ? Long.parseLong(token) : 0;
  }

  private static List<String> addToNumber(List<String> lines, Position position, long difference) {
    String[] tokens = lines.get(position.line()).split(" ", position.column() + 2);
    tokens[position.column()] = Long.toString(parseInteger(tokens[position.column()]) + difference);
    List<String> result = new ArrayList<>(lines);
    result.set(position.line(), String.join(" ", tokens));
    return result;
  }

  private static <T> List<T> removeRange(List<T> elements, int from, int to) {
    List<T> result = new ArrayList<>(elements);
    result.subList(from, to).clear();
    return result;
  }

  private static List<String> splitTokens(String line) {
    return List.of(line.split(" ", -1));
  }

  private static int countTokens(String line) {
    int count = 1;
    for (int index = line.indexOf(' '); index >= 0; index = line.indexOf(' ', index + 1)) count++;
    return count;
  }

  private static String joinLines(List<String> lines) {
    return String.join("\n", lines) + "\n";
  }
}
