package judge.boundary;

import static java.util.Arrays.asList;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds a validator's reads with a few small attempts, and what each of them may be given. */
final class ReadSiteAnalyzer {
  /** Every size is 4, which is enough to tell a read in a loop from one outside it. */
  private static final InputSpec SMALL = new InputSpec(new ReadSpec(ValueStrategy.LARGEST, 4), 0);

  /** Real data has tens of test cases, but hardly ever more than two of the largest size. */
  private static final int DEFAULT_CASE_COUNT = 10;

  private static final int DEFAULT_LARGE_CASE_COUNT = 2;

  /** For any other read whose bound the validator has invented. */
  private static final int DEFAULT_MAX_VALUE = 100;

  /** Only a number in this range is taken for a bound on the items before the end of the input. */
  private static final long MIN_ITEMS = 100;

  private static final long MAX_ITEMS = 2_000_000;

  private final BoundaryInputGenerator generator;
  private final List<ReadSite> sites;

  ReadSiteAnalyzer(BoundaryInputGenerator generator) {
    this.generator = generator;
    sites = generator.sites;
  }

  void run() throws IOException, InterruptedException {
    Attempt survey = generator.runAttempt(SMALL, true);
    for (String token : generator.source.terminators) {
      if (survey.status != Attempt.Status.TOO_LONG) break;
      generator.terminator = Optional.of(token);
      survey = generator.runAttempt(SMALL, true);
    }
    // A validator may crash or loop if it gets past a check that failed.
    if (survey.sites.isEmpty()) survey = generator.runAttempt(SMALL, false);
    sites.addAll(survey.sites.values());
    if (sites.isEmpty()) return;
    for (ReadSite site : sites) {
      site.isSize = site.isLikelySize(sites);
      if (site.kind == ReadSite.Kind.LETTERS) findTexts(site);
      else if (generator.source.hasUnofficialBound(site.line)) {
        site.cap = DEFAULT_MAX_VALUE;
      }
    }
    for (ReadSite site : sites) {
      if (site.kind == ReadSite.Kind.ITEMS) site.isUnboundedCount = !findItemBound(site);
    }
    ReadSite first = sites.get(0);
    first.isUnboundedCount |=
        first.kind == ReadSite.Kind.NUMBER
            && first.isSize
            && sites.size() > 1
            && generator.source.isUnboundedCount(first);
    boolean hasLargeCases =
        sites.stream().anyMatch(site -> site.isStatedSize() || site.kind == ReadSite.Kind.LENGTH);
    for (ReadSite site : sites) {
      if (site.isUnboundedCount) {
        site.cap = hasLargeCases ? DEFAULT_LARGE_CASE_COUNT : DEFAULT_CASE_COUNT;
      }
    }
  }

  /** Where the validator rejects any text, the words that it compares one with are tried. */
  private void findTexts(ReadSite text) throws IOException, InterruptedException {
    List<String> commands = new ArrayList<>();
    if (generator.source.commands.size() > 1
        && !acceptsWord(text, "zz")
        && !acceptsWord(text, "j")) {
      Set<String> words = new LinkedHashSet<>(generator.source.commands);
      words.addAll(generator.source.letters);
      for (String word : words) {
        for (List<String> operands :
            asList(asList(""), asList(" 1", " 2", " 7"), asList(" a", " b"))) {
          for (String operand : operands) {
            if (!acceptsWord(text, word + operand)) break;
            commands.add(word + operand);
          }
        }
      }
    }
    text.takesSpaces =
        text.isOpen && generator.source.containsSpaceLiteral() && acceptsWord(text, "a a");
    text.words = commands.size() > 1 ? commands : List.of();
  }

  /** Returns whether the validator goes on to the next text of this read, or to its end. */
  private boolean acceptsWord(ReadSite text, String word) throws IOException, InterruptedException {
    text.words = List.of(word);
    Attempt attempt = generator.runAttempt(SMALL, false);
    ReadSite read = attempt.sites.get(text.key);
    return attempt.isDone() || (read != null && read.count > word.length());
  }

  /** Looks for a constant n such that the validator accepts n {@code items} and rejects n + 1. */
  private boolean findItemBound(ReadSite items) throws IOException, InterruptedException {
    InputSpec min = generator.solveConstraints(InputSpec.listSmallSpecs(sites).get(0)).spec;
    for (long number : generator.source.numbers) {
      if (number < MIN_ITEMS || number > MAX_ITEMS || number == ValidatorSource.CUSTOMARY_CAP) {
        continue;
      }
      if (generator.runAttempt(min.withSize(items.key, number + 1), false).status
          != Attempt.Status.REFUSED) return false;
      if (generator.runAttempt(min.withSize(items.key, number), false).isDone()) {
        items.cap = number;
        return true;
      }
    }
    return false;
  }
}
