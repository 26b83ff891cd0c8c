package judge.loader;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import judge.Case;
import judge.model.GenerationResult;
import judge.model.Phase;

/**
 * Keeps a watched problem's cases in memory, so that a check need not decompress and verify them
 * again.
 */
final class CaseMemory {
  private static final long MAX_CHARACTERS = 256L << 20;

  private final Map<List<Object>, Case> cases = new ConcurrentHashMap<>();
  private final AtomicLong characterCount = new AtomicLong();
  private final JuryOutputCache cache;

  CaseMemory(JuryOutputCache cache) {
    this.cache = cache;
  }

  /**
   * Returns {@code phase} with suppliers that remember their cases. They must not depend on the
   * search.
   */
  Phase wrap(Phase phase) {
    return new Phase(
        phase.kind,
        phase.name,
        phase.seconds,
        () ->
            phase
                .source
                .openSuppliers()
                .map(suppliers ->
                    IntStream.range(0, suppliers.size())
                        .<Phase.TestCaseSupplier>mapToObj(
                            index -> () -> getCase(phase, index, suppliers.get(index)))
                        .toList()));
  }

  private GenerationResult<Case> getCase(Phase phase, int index, Phase.TestCaseSupplier supplier)
      throws IOException, InterruptedException {
    // The cache is cleared when an expected output turns out to be wrong.
    List<Object> key = List.of(phase.kind, phase.name, index, cache.getClearCount());
    if (cases.containsKey(key)) return GenerationResult.of(cases.get(key));
    GenerationResult<Case> result = supplier.createCase();
    result
        .toOptional()
        .filter(c ->
            c.expected != null
                && characterCount.addAndGet((long) c.input.length() + c.expected.length())
                    <= MAX_CHARACTERS)
        .ifPresent(c -> cases.put(key, c));
    return result;
  }
}
