package judge.instrument;

import static java.util.stream.Collectors.toList;

import boj.grading.RunResult;
import boj.language.Executable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.Case;
import judge.syntax.Node;
import judge.syntax.Source;
import judge.syntax.SourceChange;

/** Where a program goes, as its instrumented copy tells it. */
public final class Trace {
  private static final Pattern BLOCK = Pattern.compile("@(\\d{1,5}) ");

  /** In our two problems, any loop that ends has long since ended. */
  private static final int MILLIONS_OF_STEPS = 2_000_000;

  /** Another problem's solution may first fill a large table, so it gets a second or two. */
  private static final int MORE_IN_A_SCRIPT = 5;

  private static final int MORE_IF_COMPILED = 45;

  private Trace() {}

  /**
   * Returns the blocks that it still enters in the second half of its steps, if it gets that far.
   */
  public static Set<Node> findActiveBlocks(Executable program, Source source, Case c)
      throws IOException, InterruptedException {
    try (MutantSchema<SourceChange> plain = new MutantSchema<>(program, source, List.of())) {
      int times = c.origin.isEmpty() ? 1 : source.isScript() ? MORE_IN_A_SCRIPT : MORE_IF_COMPILED;
      Optional<RunResult> run =
          plain.build() ? plain.run(null, c, times * MILLIONS_OF_STEPS) : Optional.empty();
      String trace =
          run.filter(r -> r.exitStatus == Instrumenter.OUT_OF_STEPS).map(r -> r.stderr).orElse("");
      return collectBlocks(source, trace.substring(trace.lastIndexOf("@half") + 1));
    }
  }

  /** Returns the words of each block that none of these inputs enters. */
  public static List<String> findUnreachedBlocks(
      Executable program, Source source, List<Case> cases)
      throws IOException, InterruptedException {
    List<Node> unused = new ArrayList<>(source.nodes.subList(1, source.nodes.size()));
    unused.removeIf(node -> !node.isBlock || !source.isExecutable(node.parent));
    try (MutantSchema<SourceChange> plain = new MutantSchema<>(program, source, List.of())) {
      for (Case c : plain.build() ? cases : List.<Case>of()) {
        plain
            .run(null, c, MILLIONS_OF_STEPS)
            .ifPresent(run -> unused.removeAll(collectBlocks(source, run.stderr)));
        if (unused.isEmpty()) break;
      }
    }
    return unused.stream().map(source::joinTokens).collect(toList());
  }

  static Set<Node> collectBlocks(Source source, String trace) {
    Set<Node> blocks = new HashSet<>();
    for (Matcher block = BLOCK.matcher(trace); block.find(); ) {
      int id = Integer.parseInt(block.group(1));
      if (id < source.nodes.size()) blocks.add(source.nodes.get(id));
    }
    return blocks;
  }
}
