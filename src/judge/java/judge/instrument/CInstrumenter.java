package judge.instrument;

import boj.format.Text;
import java.util.regex.Pattern;
import judge.syntax.Node;
import judge.syntax.Token;

/** For C and C++. The rest of it is steps.c, which an instrumented build links. */
final class CInstrumenter extends CompiledInstrumenter {
  private static final String ALWAYS =
      "algorithm cassert climits cstdio cstring iostream queue tuple";

  /** A header, and words that call for it if its own name is not enough. */
  private static final String IF_NAMED =
      "array bitset list map set stack unordered_map unordered_set functional:function|greater"
          + " sstream:stringstream iomanip:setw|setp numeric:iota|accum|reduce|gcd|partial_sum"
          + " cmath:abs|pow|sqrt|ceil|floor|round|log|fmin|fmax|hypot|INFINITY";

  private final boolean computesGlobals;

  /** C takes only a constant as the value of a global. */
  CInstrumenter(boolean computesGlobals) {
    super("checker_edit");
    this.computesGlobals = computesGlobals;
  }

  /** Reading all of bits/stdc++.h would take most of each build. */
  @Override
  String completeSource(String text) {
    StringBuilder headers = new StringBuilder();
    for (String header : (ALWAYS + " " + IF_NAMED).split(" ")) {
      String words = ALWAYS.contains(header) ? "" : header.replaceFirst(".*:", "");
      if (Pattern.compile(words).matcher(text).find()) {
        headers.append("#include <").append(header.split(":")[0]).append(">\n");
      }
    }
    return Text.readResource(Instrumenter.class, "steps.h")
        + text.replaceFirst("#\\s*include\\s*.bits/stdc\\+\\+\\.h.", headers.toString());
  }

  /**
   * Returns whether a value in {@code declaration} may be chosen at run time. A constant may be an
   * array size.
   */
  @Override
  boolean canSwitchAtRuntime(Node declaration) {
    Token type = declaration.first.is("static") ? declaration.first.next : declaration.first;
    return computesGlobals
        && !type.is("#define constexpr enum")
        && (!type.is("const") || type.next.next.next.is("["));
  }
}
