package boj.process;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.TimeUnit;

/** How busy this machine is. BOJ's own is not, so a time limit is stretched by as much. */
public final class MachineLoad {
  /** Many turns of the system's scheduler. */
  private static final int PROBE_MILLIS = 100;

  private MachineLoad() {}

  /** How many times longer work takes now than on an idle machine. */
  public static double measureSlowdown() {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long start = System.nanoTime();
    long cpuStart = clock.getCurrentThreadCpuTime();
    long work = 0;
    while (work < TimeUnit.MILLISECONDS.toNanos(PROBE_MILLIS)) {
      work = clock.getCurrentThreadCpuTime() - cpuStart;
    }
    return Math.max(1, (double) (System.nanoTime() - start) / work);
  }
}
