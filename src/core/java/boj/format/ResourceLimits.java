package boj.format;

import java.math.BigDecimal;

/** What a run may use: as a statement gives it, or with the bonus that BOJ gives a language. */
public final class ResourceLimits {
  /** Far more than a problem asks for, so only a loop that prints gets there. */
  public static final int MAX_OUTPUT_MB = 64;

  /** Where a statement gives this little, BOJ gives Java a limit of its own. */
  private static final int TIGHT_MB = 32;

  private static final int JAVA_MB_IF_TIGHT = 256;

  /** A limit of 0 is not known, and stays 0 with any bonus. */
  public final int millis;

  public final int memoryMb;
  public final int outputKib;

  boolean extraTime = true;

  private int statedMb;

  /** Java's own limits, or 0 where it only gets its bonus. */
  int javaMillis;

  int javaMb;

  public ResourceLimits(int millis, int memoryMb, int outputKib) {
    this.millis = millis;
    this.memoryMb = memoryMb;
    this.outputKib = outputKib;
    statedMb = memoryMb;
  }

  private ResourceLimits with(int otherMillis, int otherMb) {
    ResourceLimits other = new ResourceLimits(otherMillis, otherMb, outputKib);
    other.statedMb = statedMb;
    return other;
  }

  /**
   * Returns whether the limit is at most 32 MB. Such a statement often has per-language limits,
   * which metadata.yaml lacks.
   */
  public boolean hasTightMemory() {
    return statedMb > 0 && statedMb <= TIGHT_MB;
  }

  public ResourceLimits multiplyBy(int ofTime, int ofMemory) {
    return with(ofTime * millis, ofMemory * memoryMb);
  }

  /** Kotlin gets the same. */
  public ResourceLimits forJava() {
    ResourceLimits bonus = withBonus(2, 1, 16);
    int usualMb = hasTightMemory() ? JAVA_MB_IF_TIGHT : bonus.memoryMb;
    return with(javaMillis > 0 ? javaMillis : bonus.millis, javaMb > 0 ? javaMb : usualMb);
  }

  public ResourceLimits forPython() {
    return withBonus(3, 2, 32);
  }

  public ResourceLimits forJavaScript() {
    return withBonus(3, 2, 0);
  }

  /** Returns PyPy's limits, given that these are Python's. */
  public ResourceLimits forPyPy() {
    return with(millis, memoryMb + 96);
  }

  /** Each language that has a bonus gets twice the memory, and more on top. */
  private ResourceLimits withBonus(int timesAsLong, int extraSeconds, int extraMb) {
    return with(
        extraTime && millis > 0 ? timesAsLong * millis + 1000 * extraSeconds : millis,
        memoryMb > 0 ? 2 * memoryMb + extraMb : 0);
  }

  /** Formats {@code millis} as seconds without trailing zeros, as in "0.25" and "3". */
  public static String formatSeconds(long millis) {
    return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString();
  }
}
