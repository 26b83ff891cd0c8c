package judge.loader;

import boj.format.Provenance;

/** An input that has no expected output yet. */
record TestInput(
    String name, String text, Provenance provenance, boolean isAtTheLimits, boolean isValidated) {
  static TestInput ofStored(String name, String text) {
    return new TestInput(name, text, new Provenance.Stored(name), false, false);
  }

  TestInput asValidated() {
    return new TestInput(name, text, provenance, isAtTheLimits, true);
  }
}
