package judge.diagnosis;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toList;

import boj.i18n.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import judge.diagnosis.RunDiagnostic.Kind;

/** The strongest diagnostic, the facts that agree with it, and one thing to do at most. */
public final class Explanation {
  /** In the order in which to print them. */
  public final List<Message> lines = new ArrayList<>();

  /** Of the fault or the mistake, or "". */
  public final String name;

  /** The cause in a few words. */
  public final Optional<Message> shortText;

  /** Whether it says what to do. */
  public final boolean instructs;

  private Explanation(List<RunDiagnostic> kept, RunDiagnostic instructor) {
    instructs = instructor != null;
    for (RunDiagnostic diagnostic : kept) {
      lines.addAll(diagnostic.observations);
      if (diagnostic == instructor) diagnostic.advice.ifPresent(lines::add);
    }
    Optional<RunDiagnostic> named = findFirst(kept, diagnostic -> !diagnostic.name.isEmpty());
    name = named.map(diagnostic -> diagnostic.name).orElse("");
    shortText = (named.isPresent() ? named : kept.stream().findFirst()).flatMap(f -> f.shortText);
  }

  public static Explanation choose(List<RunDiagnostic> diagnostics) {
    List<RunDiagnostic> sorted = new ArrayList<>(diagnostics);
    sorted.sort(comparing(diagnostic -> diagnostic.kind));
    List<RunDiagnostic> kept =
        sorted.stream()
            .filter(diagnostic -> isConsistent(diagnostic, sorted.get(0)))
            .collect(toList());
    // A proven fix fixes everything, so it takes the place of any advice, even a fault's.
    Optional<RunDiagnostic> fix = findFirst(kept, diagnostic -> diagnostic.kind == Kind.FIX);
    return new Explanation(
        kept, fix.orElse(findFirst(kept, f -> f.advice.isPresent()).orElse(null)));
  }

  private static boolean isConsistent(RunDiagnostic diagnostic, RunDiagnostic strongest) {
    if (diagnostic == strongest || (diagnostic.line > 0 && diagnostic.line == strongest.line)) {
      return true;
    }
    switch (diagnostic.kind) {
      case FIX:
      case MISTAKE:
      case FACT:
        return true;
      case LINE:
        return strongest.kind == Kind.FIX;
      case RULE:
        return strongest.kind == Kind.ILLEGAL_PLAY || strongest.kind == Kind.HINT;
      default:
        return false;
    }
  }

  private static Optional<RunDiagnostic> findFirst(
      List<RunDiagnostic> diagnostics, Predicate<RunDiagnostic> predicate) {
    return diagnostics.stream().filter(predicate).findFirst();
  }
}
