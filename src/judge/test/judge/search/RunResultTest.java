package judge.search;

import static org.assertj.core.api.Assertions.assertThat;

import boj.format.AnswerSource;
import boj.format.Origin;
import boj.format.Provenance;
import boj.format.Text;
import judge.Case;
import org.junit.jupiter.api.Test;

/** The simulated runs take 1.04 times the time limit, so no test waits. */
class RunResultTest {
  private static final int MILLIS = 5200;

  @Test
  void passesStoredCaseWithinStartAllowance() throws Exception {
    assertThat(
            FakeProgram.createResult(createCase(new Provenance.Stored("a.in")), "2", MILLIS)
                .isBorderline())
        .isFalse();
    assertThat(
            FakeProgram.createResult(
                    createCase(new Provenance.Seeded("generator.py", "1")), "2", MILLIS)
                .isBorderline())
        .isTrue();
  }

  private static Case createCase(Provenance provenance) {
    return new Case(
        "a",
        "1\n",
        "2",
        null,
        null,
        new Origin(provenance, new AnswerSource.Unknown(), Text.computeDigest("1"), false, true));
  }
}
