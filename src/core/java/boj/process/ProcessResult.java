package boj.process;

import boj.format.ResourceLimits;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a run ended and what it printed.
 *
 * @param stderr without the lines in which the run reported its own resource usage
 * @param millis the CPU time that the run reported, or else the wall-clock time
 * @param peakMb 0 if it is not known
 */
public record ProcessResult(
    TerminationReason terminationReason,
    int status,
    String stdout,
    String stderr,
    long millis,
    long peakMb) {
  /** Starts the line of stderr on which a run reports its peak resident size, in KiB. */
  public static final String PEAK_PREFIX = "checker-peak ";

  private static final Pattern PEAK = Pattern.compile(PEAK_PREFIX + "(\\d{1,15})\\R");
  private static final Pattern CPU = Pattern.compile("checker-cpu (\\d{1,15})\\R");

  /** Replaces the observed usage with any that stderr reports, and holds that to {@code limits}. */
  ProcessResult applyReportedUsage(ResourceLimits limits) {
    Matcher peak = PEAK.matcher(stderr);
    long peakKib = peak.find() ? Long.parseLong(peak.group(1)) : 0;
    Matcher cpu = CPU.matcher(stderr);
    long cpuMillis = cpu.find() ? Long.parseLong(cpu.group(1)) : -1;
    TerminationReason reason =
        cpuMillis > limits.millis ? TerminationReason.OUT_OF_TIME : terminationReason;
    return new ProcessResult(
        peakKib > 1024L * limits.memoryMb ? TerminationReason.OUT_OF_MEMORY : reason,
        status,
        stdout,
        CPU.matcher(peak.replaceAll("")).replaceAll(""),
        cpuMillis < 0 ? millis : cpuMillis,
        peakKib == 0 ? peakMb : Math.ceilDiv(peakKib, 1024));
  }

  public boolean isClean() {
    return terminationReason == TerminationReason.EXITED && status == 0;
  }
}
