package judge.syntax;

import static java.util.Collections.nCopies;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** In the tables, a tilde is a line break. */
class ParserTest {
  /** Each statement is its keyword or its first word, and then its blocks in brackets. */
  private static String formatOutline(Node node) {
    String inside = node.children.stream().map(ParserTest::formatOutline).collect(joining(" "));
    if (node.isBlock) return "[" + inside + "]";
    return (node.keyword.isEmpty() ? node.first.word : node.keyword) + inside;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '§',
      value = {
        "JAVA | class A { int n; void f() { if (a) b(); else { c(); } } } | [class[int def[if[b] [c]]]]",
        "JAVA | record P(int x) {} enum E { A } | [class[] class[A]]",
        "JAVA | int[] d = {1, 2}; outer: for (;;) do x++; while (y); | [int for[do[x]]]",
        "JAVA | q.forEach(p -> { g(p); }); s = \"; {\"; /* } */ t(); | [q[g] s t]",
        "C | #include <queue>~struct P { int x; };~int main() { for (;;); } | [class[int] ; def[for[;]]]",
        "C | #define REP(i, n) for (int i = 0; i < n; i++)~void f() { REP(i, v.size()) REP(j, 6) { g(); } } | [def[for[for[g]]]]",
        "C | auto f = [&](int x) { return x; }; | [auto[return]]",
        "PYTHON | def f():~  if a: b()~  elif c:~    d(1,~2)~  else: pass~e() | [def[if[b] [if[d] [pass]]] e]",
        "PYTHON | for x in {1: 2}:~\ty = '''~z'''  # :~else:~\tw() | [for[y] [w]]",
        "JAVASCRIPT | let a = b~  .c()~if (a) d()~else e()~f(/;{/) | [let if[d] [e] f]",
        "JAVASCRIPT | const f = (x) => { return { x } }~function g() {} | [let[return] def[]]"
      })
  void findsTheStatements(Syntax syntax, String text, String outline) {
    assertThat(formatOutline(new Source(syntax, text.replace('~', '\n')).nodes.get(0)))
        .isEqualTo(outline);
  }

  @ParameterizedTest
  @EnumSource(names = "PYTHON", mode = EnumSource.Mode.EXCLUDE)
  void countsTheLinesOfAComment(Syntax syntax) {
    Source source = new Source(syntax, "/*\n * a\n */\nb(); /*\n*/ c();\n");
    assertThat(source.uses.get("b").get(0).line).isEqualTo(4);
    assertThat(source.uses.get("c").get(0).line).isEqualTo(5);
  }

  @ParameterizedTest
  @EnumSource(Syntax.class)
  void keepsTheTokensOfALongTableOutOfTheSearch(Syntax syntax) {
    String table = "t = [" + String.join(", ", nCopies(13_000, "7")) + "];";
    assertThat(new Source(syntax, table).tokens).hasSizeLessThan(10);
  }

  @Test
  void rejectsOversizedSource() {
    assertThat(new Source(Syntax.JAVA, createNestedBlocks(100)).nodes).hasSizeGreaterThan(200);
    assertThatThrownBy(() -> new Source(Syntax.JAVA, createNestedBlocks(300)))
        .hasMessageContaining("more than 100 deep");
    assertThatThrownBy(() -> new Source(Syntax.JAVA, String.join("", nCopies(6000, "a = b;"))))
        .hasMessageContaining("more than 20000 words");
  }

  private static String createNestedBlocks(int depth) {
    return String.join("", nCopies(depth, "if (a) {")) + String.join("", nCopies(depth, "}"));
  }
}
