import testkit.CommandLineTests;
import testkit.StandaloneTests;

class MainTest extends MainUnderTest implements StandaloneTests, CommandLineTests {}
