package judge.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import boj.i18n.Message;
import java.util.ArrayList;
import java.util.List;
import judge.diagnosis.RunDiagnostic.Kind;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A diagnostic is written as its kind, and a colon and its line. An exclamation mark is advice. */
class ExplanationTest {
  @ParameterizedTest
  @CsvSource({
    "RULE MISTAKE! FIX:9, FIX:9 MISTAKE",
    "HINT:3 ILLEGAL_PLAY FIX:9 FACT, FIX:9 FACT",
    "HINT:9 FIX:9 LINE:4!, FIX:9 LINE:4 HINT:9",
    "FIX:2 IO_ERROR!, IO_ERROR FIX:2",
    "MISTAKE! LINE:7! IO_ERROR!, IO_ERROR ! MISTAKE",
    "MISTAKE! LINE:7!, LINE:7 ! MISTAKE",
    "MISTAKE! LINE:7, LINE:7 MISTAKE !",
    "RULE ILLEGAL_PLAY MISTAKE!, MISTAKE !",
    "RULE HINT:5 HINT:8, HINT:5 RULE",
    "FACT RULE, RULE FACT"
  })
  void keepsStrongestAndConsistentDiagnostics(String found, String shown) {
    List<RunDiagnostic> diagnostics = new ArrayList<>();
    for (String word : found.split(" ")) {
      String[] parts = word.replace("!", "").split(":");
      RunDiagnostic diagnostic =
          new RunDiagnostic(Kind.valueOf(parts[0]), new Message("verbatim", word.replace("!", "")));
      if (parts.length > 1) diagnostic.withLine(Integer.parseInt(parts[1]));
      if (word.endsWith("!")) diagnostic.withAdvice(new Message("verbatim", "!"));
      diagnostics.add(diagnostic);
    }
    assertThat(Explanation.choose(diagnostics).lines)
        .map(Message::toString)
        .containsExactly(shown.split(" "));
  }
}
