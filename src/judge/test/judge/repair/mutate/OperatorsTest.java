package judge.repair.mutate;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import boj.format.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import judge.Case;
import judge.Mistake;
import judge.Problem;
import judge.syntax.Source;
import judge.syntax.Syntax;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each operator, on a fragment of a program. In the tables, a tilde is a line break. */
class OperatorsTest {
  private static final String[] EXAMPLES = {
    "boundary @ 16928 @ JAVA @ for (int d = 1; d < 6; d++) roll(d); @ for (int d = 1; d <= 6; d++) roll(d);",
    "constant-by-one @ 16928 @ PYTHON @ for die in range(1, 6): roll(die) @ for die in range(1, 7): roll(die)",
    "constant-by-one @ 16928 @ PYTHON @ print(rolls[99]) @ print(rolls[100])",
    "constant-by-one @ 16928 @ JAVA @ for (int i = 1; i < n + m; i++) read(); @ for (int i = 0; i < n + m; i++) read();",
    "constant-by-one @ 11559 @ JAVA @ int size = 0; while (grow()) size++; @ int size = 1; while (grow()) size++;",
    "operand-of-one @ 16928 @ JAVA @ search(end, depth + 1); @ search(end, depth);",
    "operand-of-one @ 16928 @ JAVASCRIPT @ ladders = lines.slice(1, n) @ ladders = lines.slice(1, n + 1)",
    "wrong-comparison @ 11559 @ JAVA @ if (size == 4) pop(); @ if (size >= 4) pop();",
    "operands-swapped @ 16928 @ PYTHON @ if not seen[n] and n <= 100: go(n) @ if n <= 100 and not seen[n]: go(n)",
    "operands-swapped @ 16928 @ JAVA @ return other.cost - cost; @ return cost - other.cost;",
    "missing-break @ 11559 @ PYTHON @ for r in above:~ if full(r):~  pull(r) @ for r in above:~ if full(r):~  pull(r)~  break",
    "keys-for-items @ 11559 @ JAVASCRIPT @ for (const cell in group) clear(cell) @ for (const cell of group) clear(cell)",
    "array-too-short @ 16928 @ C @ int jump[100], rolls[100]; @ int jump[101], rolls[101];",
    "condition-reversed @ 16928 @ PYTHON @ if seen[cell]: queue.append(cell) @ if not seen[cell]: queue.append(cell)",
    "comparison-for-assignment @ 11559 @ JAVASCRIPT @ board[r][c] === '.' @ board[r][c] = '.'",
    "overwritten @ 11559 @ PYTHON @ def pop(r, c): return True~popped = False~popped = pop(r, c) @ def pop(r, c): return True~popped = False~popped |= pop(r, c)",
    "and-for-or @ 11559 @ PYTHON @ if r < 0 and r >= 12: skip() @ if r < 0 or r >= 12: skip()",
    "wrong-truth @ 16928 @ PYTHON @ seen[cell] = False @ seen[cell] = True",
    "jump-added @ 16928 @ C @ next += jump[next]; @ next = jump[next];",
    "increment-too-early @ 16928 @ C @ return queue[++front]; @ return queue[front++];",
    "increment-for-plus-one @ 16928 @ JAVA @ queue.add(new Node(next, ++now.rolls)); @ queue.add(new Node(next, now.rolls + 1));",
    "wrong-way-out @ 16928 @ C @ if (seen[next]) break; @ if (seen[next]) continue;",
    "wrong-end @ 16928 @ PYTHON @ cell = queue.pop() @ cell = queue.popleft()",
    "direction-typo @ 11559 @ PYTHON @ dy = [0, 0, 1, 1] @ dy = [0, 0, -1, 1]",
    "rows-for-columns @ 11559 @ JAVA @ if (r >= 6 || c >= 12) continue; @ if (r >= 12 || c >= 6) continue;",
    "twin-name @ 11559 @ PYTHON @ x, y = queue.popleft()~ny = x + dy[d] @ x, y = queue.popleft()~ny = y + dy[d]",
    "jump-backwards @ 16928 @ JAVA @ snakes.put(to, from); @ snakes.put(from, to);",
    "cell-for-neighbour @ 16928 @ JAVA @ int next = cell + die; seen[cell] = true; @ int next = cell + die; seen[next] = true;",
    "shared-rows @ 11559 @ PYTHON @ seen = [[0] * 6] * 12 @ seen = [[0] * 6 for _ in range(12)]",
    "shared-rows @ 11559 @ JAVASCRIPT @ seen = Array(12).fill(Array(6)) @ seen = Array(12).fill().map(() => Array(6))",
    "numbers-left-as-text @ 16928 @ PYTHON @ a, b = input().split() @ a, b = map(int, input().split())",
    "numbers-left-as-text @ 16928 @ JAVASCRIPT @ const [a, b] = line.split(' ') @ const [a, b] = line.split(' ').map(Number)",
    "rows-left-as-strings @ 11559 @ PYTHON @ board = [input() for _ in range(12)] @ board = [list(input()) for _ in range(12)]",
    "size-read-again @ 16928 @ C @ for (int i = 0; i < q.size(); i++) step(); @ for (int i = 0, levelSize = q.size(); i < levelSize; i++) step();",
    "loop-backwards @ 11559 @ C @ for (int r = 0; r < 11; r++) if (a[r + 1] == '.') swap(a[r], a[r + 1]); @ for (int r = 10; r >= 0; r--) if (a[r + 1] == '.') swap(a[r], a[r + 1]);",
    "loop-variable-reused @ 11559 @ PYTHON @ for r in range(12):~ for r, c in group: clear(r, c) @ for r in range(12):~ for r2, c in group: clear(r2, c)",
    "result-dropped @ 11559 @ C @ } int dfs(int r) { int size = 1; dfs(r + 1); return size; @ } int dfs(int r) { int size = 1; size += dfs(r + 1); return size;",
    "missing-lower-bound @ 11559 @ PYTHON @ if c < 6: visit(c) @ if 0 <= c < 6: visit(c)",
    "roll-past-goal @ 16928 @ C @ int next = cell + die;~visit(next); @ int next = cell + die;~if (next > 100) continue;~visit(next);",
    "missing-reset @ 11559 @ PYTHON @ popped = False~while True:~ if scan(): popped = True @ popped = False~while True:~ popped = False~ if scan(): popped = True",
    "missing-mark @ 11559 @ PYTHON @ queue = deque([(r, c)])~while queue: seen[nr][nc] = True @ queue = deque([(r, c)])~seen[r][c] = True~while queue: seen[nr][nc] = True",
    "missing-visited-test @ 16928 @ JAVA @ for (int end : ends) {~seen[end] = true; } @ for (int end : ends) {~if (seen[end]) continue;~seen[end] = true; }",
    "int-for-long @ any @ JAVA @ int lo = 1, hi = n;~int mid = (lo + hi) / 2;~int k; @ long lo = 1, hi = n;~long mid = (lo + hi) / 2;~int k;",
    "operand-of-one @ any @ PYTHON @ for x in range(p, min(a, b)): go() @ for x in range(p, min(a, b) + 1): go()",
    "min-for-max @ any @ PYTHON @ end = min(lines) @ end = max(lines)",
    "missing-reset @ any @ PYTHON @ front = True~while more:~ if turn: front = not front @ front = True~while more:~ front = True~ if turn: front = not front",
    "missing-call @ 11559 @ PYTHON @ def fall(): pass~while pop():~ chains += 1 @ def fall(): pass~while pop():~ chains += 1~ fall()",
    "inside-the-loop @ 16928 @ PYTHON @ while queue:~ step()~ return rolls[100] @ while queue:~ step()~return rolls[100]",
    "statement-too-early @ 16928 @ PYTHON @ for die in dice:~ if seen[n]: continue~ n = jump[n] @ for die in dice:~ n = jump[n]~ if seen[n]: continue"
  };

  static Stream<Object[]> listExamples() {
    return Stream.of(EXAMPLES).map(row -> row.split(" @ "));
  }

  private static String parseFragment(Syntax syntax, String fragment) {
    String code = fragment.replace('~', '\n');
    return syntax == Syntax.JAVA || syntax == Syntax.C
        ? "void f() {\n" + code + "\n}\n"
        : code + "\n";
  }

  private static List<String> generateMutants(
      String operator, String problem, Syntax syntax, String fragment) {
    Source source = new Source(syntax, parseFragment(syntax, fragment));
    Optional<Problem> known =
        Optional.of(problem).filter(id -> !id.equals("any")).map(Problem::withId);
    return Operators.generateMutants(source, known, new Case("large", "99999", "")).stream()
        .filter(mutant -> mutant.operators.get(0).getId().equals(operator))
        .map(mutant -> mutant.applyTo(source).text)
        .collect(toList());
  }

  @ParameterizedTest
  @MethodSource("listExamples")
  void repairsExampleFault(
      String operator, String problem, Syntax syntax, String before, String after) {
    assertThat(generateMutants(operator, problem, syntax, before))
        .contains(parseFragment(syntax, after));
  }

  @Test
  void requiresExampleAndExplanation() {
    for (Operator operator : Operators.listOperators()) {
      assertThat(listExamples().map(row -> row[0])).contains(operator.getId());
      assertThat(operator.getExplanation().format(Locale.KOREAN)).endsWith(".");
    }
  }

  @Test
  void restrictsGameTermsToGameOperators() {
    Properties ofAGame = Text.readProperties(Mistake.class, "operators.properties");
    for (Operator operator : Operators.listOperators()) {
      if (ofAGame.remove(operator.getId()) != null) continue;
      assertThat(operator.getExplanation().toString())
          .doesNotContainPattern("puyo|ladder|snake|board|cell 100|roll");
      assertThat(operator.getExplanation().format(Locale.KOREAN))
          .doesNotContainPattern("뿌요|사다리|뱀|필드|주사위");
    }
    assertThat(ofAGame).as("names of no operator").isEmpty();
    assertThat(generateMutants("jump-backwards", "any", Syntax.PYTHON, "to[b] = a")).isEmpty();
    assertThat(generateMutants("jump-backwards", "16928", Syntax.PYTHON, "to[b] = a")).isNotEmpty();
  }

  @Test
  void resolvesEveryRepairKind() {
    List<String> kinds =
        Operators.listOperators().stream().map(Operator::getKind).collect(toList());
    Properties fixes = Text.readProperties(Mistake.class, "mends.properties");
    for (Problem problem : Problem.all()) {
      for (Mistake mistake : problem.mistakes()) {
        if (fixes.remove(mistake.name) != null) assertThat(kinds).containsAll(mistake.mendedBy());
      }
    }
    assertThat(fixes).as("names of no mistake").isEmpty();
  }

  @Test
  void resetsOnlyInFrontOfCodeThatUsesTheVariable() {
    String code =
        "def scan(): group.append(1)~def fall(): pass~while more:~ scan()~ fall()~ while high:~  high -= 1";
    assertThat(generateMutants("missing-reset", "11559", Syntax.PYTHON, "group = []~" + code))
        .containsExactly(
            parseFragment(
                Syntax.PYTHON,
                "group = []~" + code.replace(" scan()~", " group.clear()~ scan()~")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      value = {
        "twin-name @ 16928 @ JAVA @ ladders.put(a, b); snakes.put(u, v);",
        "inside-the-loop @ 11559 @ PYTHON @ while pop():~ chains += 1",
        "statement-too-early @ 11559 @ PYTHON @ while pop():~ chains += 1~ break"
      })
  void avoidsArbitraryRenamesAndDeadCode(
      String operator, String problem, Syntax syntax, String code) {
    assertThat(generateMutants(operator, problem, syntax, code)).isEmpty();
  }
}
