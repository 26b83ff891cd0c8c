import testkit.CommandLineTests;

class MainTest extends MainUnderTest implements CommandLineTests {}
