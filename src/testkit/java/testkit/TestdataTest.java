package testkit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/** Runs in each solution's module: src/boj1000 gets the cases in testdata/1000. */
class TestdataTest {
  /** For a problem that gives no time limit. Our two take a tenth of a second. */
  private static final int TIMEOUT_SECONDS = 10;

  @TestFactory
  Stream<DynamicNode> cases() throws IOException, InterruptedException {
    Path module = Path.of("").toAbsolutePath();
    String id = module.getFileName().toString().replaceFirst("^boj", "");
    return TestdataRunner.createTests(module, Repository.resolveTestdata(id), TIMEOUT_SECONDS);
  }
}
