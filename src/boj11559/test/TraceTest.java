import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import testkit.CapturedRun;

class TraceTest extends MainUnderTest {
  @Test
  void drawsTheStartAndEachChain() {
    CapturedRun run = run(readSample(), "--trace");
    assertThat(run.err.split("\n"))
        .containsExactly(
            "start:",
            "   9 .Y....",
            "  10 .YG...",
            "  11 RRYG..",
            "  12 RRYGG.",
            "pop 4 R at row 11, column 1",
            "after chain 1:",
            "  10 ..G...",
            "  11 .YYG..",
            "  12 .YYGG.",
            "pop 4 Y at row 11, column 2",
            "after chain 2:",
            "  11 ...G..",
            "  12 ..GGG.",
            "pop 4 G at row 11, column 4",
            "after chain 3:",
            "  12 ......");
    assertThat(run.out).isEqualTo("3\n");
    assertThat(run.status).isZero();
  }

  @Test
  void listsEveryGroupOfChain() {
    CapturedRun run = run(readSample().replace("RRYG..\nRRYGG.", "RRYGBB\nRRYBBB"), "--trace");
    assertThat(run.err)
        .contains("pop 4 R at row 11, column 1\npop 5 B at row 11, column 5\nafter chain 1:");
  }
}
