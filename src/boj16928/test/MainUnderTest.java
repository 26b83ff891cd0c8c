import testkit.Solution;

/** Connects the shared tests to this module's Main. */
abstract class MainUnderTest implements Solution {
  @Override
  public String getProblemId() {
    return "16928";
  }
}
