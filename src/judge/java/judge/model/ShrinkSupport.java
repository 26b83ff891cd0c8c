package judge.model;

import boj.language.Executable;
import java.io.IOException;
import java.util.Optional;
import judge.Case;

/** Turns edited copies of a failing input into cases. Only a problem with a validator has it. */
public interface ShrinkSupport {
  boolean isValid(Case original, String input) throws IOException, InterruptedException;

  /** Validates {@code input}, and computes its expected output if {@code original} has one. */
  GenerationResult<Case> createCase(Case original, String input)
      throws IOException, InterruptedException;

  /** Returns what {@code original} was shrunk to for the same {@code program} before. */
  Optional<String> findShrunkInput(Executable program, Case original);

  void saveShrunkInput(Executable program, Case original, String input);
}
