package judge.repair;

import static java.util.Arrays.asList;
import static java.util.Comparator.comparing;

import boj.format.Text;
import boj.format.TextFile;
import boj.i18n.Message;
import boj.language.LocalFileRewriter;
import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import judge.diagnosis.RunDiagnostic;

/** A change to a user's file that passed a whole check, line by line. */
public final class Fix {
  private final int casesPassed;

  /** One sentence for each fault that it fixes. */
  final List<Message> reasons = new ArrayList<>();

  public final TextFile file;
  private final List<String> lines;
  public final List<AbstractDelta<String>> changes;

  Fix(TextFile file, String fixedCount, int casesPassed) {
    this.file = file;
    this.casesPassed = casesPassed;
    lines = asList(file.text.split("\r\n|\r|\n"));
    changes = DiffUtils.diff(lines, asList(fixedCount.split("\n"))).getDeltas();
    // A line that was there before, and only looks like this mark, is in no change.
    changes.forEach(
        change -> change.getTarget().getLines().removeIf(LocalFileRewriter.DELETED::equals));
  }

  /** Returns the changed lines, by the line of the user's file at which each run of them starts. */
  Map<Integer, List<String>> formatHunks() {
    Map<Integer, List<String>> hunks = new TreeMap<>();
    for (AbstractDelta<String> change : changes) {
      List<String> rows = new ArrayList<>();
      int first = change.getSource().getPosition();
      if (change.getSource().size() == 0 && first > 0) { // The line above shows where it goes.
        first--;
        while (first > 0 && lines.get(first).trim().isEmpty()) first--;
        rows.add("  " + lines.get(first));
      }
      change.getSource().getLines().forEach(line -> rows.add("- " + line));
      change.getTarget().getLines().forEach(line -> rows.add("+ " + line));
      rows.replaceAll(String::stripTrailing);
      hunks.computeIfAbsent(first + 1, line -> new ArrayList<>()).addAll(rows);
    }
    return hunks;
  }

  /** The lines keep their indentation, so that they can be typed as they are shown. */
  public RunDiagnostic toDiagnostic() {
    Map<Integer, List<String>> hunks = formatHunks();
    // Where a statement moves, its old place is the faulty one.
    int faulty =
        Collections.min(hunks.keySet(), comparing(line -> !hunks.get(line).get(0).startsWith("-")));
    String heading = hunks.size() == 1 && reasons.size() == 1 ? "fix.one-change" : "fix.changes";
    RunDiagnostic diagnostic =
        new RunDiagnostic(
            RunDiagnostic.Kind.FIX, new Message(heading, file.name + ":" + faulty, casesPassed));
    hunks.forEach((line, rows) -> {
      if (hunks.size() > 1) {
        diagnostic.observations.add(new Message("verbatim", file.name + ":" + line + ":"));
      }
      for (String row : rows) {
        diagnostic.observations.add(new Message("report.cause", Text.abbreviateMiddle(row, 100)));
      }
    });
    for (Message reason : reasons) diagnostic.observations.add(new Message("fix.why", reason));
    return diagnostic.withLine(faulty);
  }
}
