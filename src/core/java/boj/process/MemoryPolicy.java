package boj.process;

/**
 * How a process is held to a memory limit.
 *
 * @param idleMb the resident size of its idle runtime, which is not charged
 * @param isSelfLimiting whether its runtime enforces the limit, as a JVM does for its heap
 */
public record MemoryPolicy(int idleMb, boolean isSelfLimiting) {
  public static final MemoryPolicy RESIDENT = new MemoryPolicy(0, false);
  public static final MemoryPolicy SELF_LIMITING = new MemoryPolicy(0, true);
}
