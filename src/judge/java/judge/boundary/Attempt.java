package judge.boundary;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** One run of the validator backwards. */
final class Attempt {
  enum Status {
    DONE,
    REFUSED,
    TOO_LONG
  }

  final InputSpec spec;

  /** In the order in which they were first read. */
  final Map<String, ReadSite> sites = new LinkedHashMap<>();

  Status status = Status.REFUSED;

  /** The line and the text of the condition that failed. */
  String condition = "0";

  String input = "";

  /** The bytes that it wrote, which stand for its cost. One that was stopped counts as the most. */
  long bytes = BoundaryInputGenerator.MAX_BYTES;

  /** How far it got: first by the lines of the validator that it reached, and then by checks. */
  private long reached;

  private long checksPassed;

  /** The reply is what backwards.h prints, or nothing if the validator crashed or was stopped. */
  Attempt(InputSpec spec, String reply) {
    this.spec = spec;
    int end = reply.indexOf("\n\n");
    if (end < 0 || !reply.substring(0, end).matches("(?s)(DONE|REFUSED|TOO_LONG) .*")) return;
    String[] lines = reply.substring(0, end).split("\n");
    String[] words = lines[0].split(" ", 5);
    status = Status.valueOf(words[0]);
    reached = Long.parseLong(words[1]);
    checksPassed = Long.parseLong(words[2]);
    bytes = Long.parseLong(words[3]);
    condition = words[4];
    Stream.of(lines).skip(1).map(ReadSite::new).forEach(site -> sites.put(site.key, site));
    input = reply.substring(end + 2);
  }

  boolean isDone() {
    return status == Status.DONE;
  }

  boolean hasMoreProgress(Attempt other) {
    if (isDone() || reached != other.reached) return isDone() || reached > other.reached;
    return checksPassed > other.checksPassed;
  }
}
