package boj.grading;

import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Decides how far parallel runs are trusted. A parallel run shares the machine, has little time and
 * may be in a worker; an isolated run is alone in a new process. The first parallel run with each
 * verdict, a few later ones and every one that exceeds a limit get an isolated run, and the two
 * must print the same.
 */
public final class WorkerAuditor {
  private static final int AUDIT_INTERVAL_FACTOR = 32;
  private static final int WORKER_FAULTS_ALLOWED = 3;

  private final Set<Verdict> verifiedVerdicts = EnumSet.noneOf(Verdict.class);
  private final AtomicInteger workerFaults = new AtomicInteger();
  private volatile boolean hasWorkerMismatch;
  private long seen;
  private long nextAudit = AUDIT_INTERVAL_FACTOR;

  public void disableWorker() {
    workerFaults.set(WORKER_FAULTS_ALLOWED);
  }

  public boolean usesWorker() {
    return !hasWorkerMismatch && workerFaults.get() < WORKER_FAULTS_ALLOWED;
  }

  /** The worker gave no result, or gave up on a run that a new process finishes at once. */
  void recordWorkerFailure() {
    workerFaults.incrementAndGet();
  }

  public boolean isTrusted(RunResult parallelRun) {
    if (++seen < nextAudit) {
      return !parallelRun.isResourceLimitExceeded()
          && verifiedVerdicts.contains(parallelRun.verdict);
    }
    nextAudit *= AUDIT_INTERVAL_FACTOR;
    return false;
  }

  public void compareRuns(RunResult parallelRun, RunResult isolatedRun, boolean slow) {
    boolean sameVerdict = parallelRun.verdict == isolatedRun.verdict;
    if (sameVerdict) verifiedVerdicts.add(isolatedRun.verdict);
    if (parallelRun.isResourceLimitExceeded()) {
      if (!sameVerdict && !slow) recordWorkerFailure();
    } else if (!parallelRun.isNewProcess && !parallelRun.isEquivalentTo(isolatedRun)) {
      hasWorkerMismatch = true;
      verifiedVerdicts.clear();
    }
  }

  /** Returns whether the worker has changed a result, so that none of its others count. */
  public boolean hasWorkerMismatch() {
    return hasWorkerMismatch;
  }
}
