package boj.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import judge.Case;
import judge.search.FakeProgram;
import org.junit.jupiter.api.Test;

class WorkerAuditorTest {
  private static final Case TWO = new Case("two", "", "2");

  private final WorkerAuditor auditor = new WorkerAuditor();

  private static RunResult run(String output) throws Exception {
    RunResult run = FakeProgram.createResult(TWO, output);
    run.isNewProcess = false;
    return run;
  }

  @Test
  void trustsVerdictAfterIsolatedRerun() throws Exception {
    assertThat(auditor.isTrusted(run("2"))).isFalse();
    auditor.compareRuns(run("2"), run("2"), false);
    assertThat(auditor.isTrusted(run("2"))).isTrue();
    assertThat(auditor.isTrusted(run("3"))).isFalse();
    auditor.compareRuns(run(null), run(null), true);
    assertThat(auditor.isTrusted(run(null))).as("a time limit").isFalse();
    assertThat(auditor.usesWorker()).isTrue();
  }

  @Test
  void continuesAuditingPasses() throws Exception {
    auditor.compareRuns(run("2"), run("2"), false);
    List<Integer> audited = new ArrayList<>();
    for (int count = 1; count <= 5000; count++) {
      if (!auditor.isTrusted(run("2"))) audited.add(count);
    }
    assertThat(audited).containsExactly(32, 1024);
  }

  @Test
  void disablesWorkerOnOutputMismatch() throws Exception {
    auditor.compareRuns(run(""), run("3"), false);
    assertThat(auditor.hasWorkerMismatch()).isTrue();
    assertThat(auditor.usesWorker()).isFalse();
  }

  @Test
  void keepsWorkerForSlowProgram() throws Exception {
    for (int i = 0; i < 9; i++) auditor.compareRuns(run(null), run("2"), true);
    assertThat(auditor.usesWorker()).isTrue();
  }
}
