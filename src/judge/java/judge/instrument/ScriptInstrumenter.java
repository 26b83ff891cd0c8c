package judge.instrument;

import static java.nio.charset.StandardCharsets.UTF_8;

import boj.format.Text;
import java.util.List;
import java.util.Locale;
import judge.syntax.Source;
import judge.syntax.SourceChange;

/** For a language that compiles in no time. Each request brings the whole text to run. */
class ScriptInstrumenter extends Instrumenter {
  private final String resource;

  ScriptInstrumenter(String resource) {
    this.resource = resource;
  }

  @Override
  String generateSource(Source source, List<? extends SourceChange> mutants) {
    return Text.readResource(Instrumenter.class, resource);
  }

  @Override
  String createRequest(Source source, SourceChange mutant) {
    String text;
    if (mutant != null && mutant.changesOneToken()) {
      text =
          readStepCounterSource(source)
              .applyInsertions(
                  source.bare, mutant.getFirstEdit()); // Parsing anew takes longer than a run.
    } else {
      Source changed = mutant == null ? source : mutant.applyTo(source);
      text = readStepCounterSource(changed).applyInsertions(changed.bare);
    }
    return String.format(Locale.ROOT, "%8d%s", text.getBytes(UTF_8).length, text);
  }
}
