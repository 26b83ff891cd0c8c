package judge.loader;

import boj.jury.JuryProgram;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What one search has learned about the reference solutions. The next submission gets a new one.
 */
final class SearchContext {
  /** The reference solutions that exceeded the problem's limits on a boundary input. */
  final Set<JuryProgram> slowReferences = ConcurrentHashMap.newKeySet();

  /** The least size on which the user's own reference solution was too slow, or 0. */
  private long minSlowSize;

  synchronized long getMinSlowSize() {
    return minSlowSize;
  }

  synchronized boolean isTooSlowAt(long size) {
    return minSlowSize > 0 && size >= minSlowSize;
  }

  synchronized void recordTimeout(long size) {
    if (!isTooSlowAt(size)) minSlowSize = size;
  }
}
