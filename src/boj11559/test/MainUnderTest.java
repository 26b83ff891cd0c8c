import java.io.InputStream;
import java.io.PrintStream;
import testkit.Solution;

/** Connects the shared tests to this module's Main. */
abstract class MainUnderTest implements Solution {
  @Override
  public String id() {
    return "11559";
  }

  @Override
  @SuppressWarnings("auxiliaryclass") // Io is in Main.java because BOJ takes one file.
  public int run(String[] args, InputStream in, PrintStream out, PrintStream err) {
    Io io = new Io();
    char[][] board = io.read(args, in, out, err);
    if (board != null) out.println(Main.countChains(board));
    return io.status;
  }
}
