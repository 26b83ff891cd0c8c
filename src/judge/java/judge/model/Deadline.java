package judge.model;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;

/** Ends a step early for a slow program. An ordinary one finishes every step long before. */
public final class Deadline {
  private static final long MIN_REMAINING_MILLIS = 3000;

  private final InstantSource clock;
  private final Instant end;

  public Deadline(InstantSource clock, int seconds) {
    this(clock, Duration.ofSeconds(seconds));
  }

  private Deadline(InstantSource clock, Duration budget) {
    this.clock = clock;
    end = clock.instant().plus(budget);
  }

  /** Returns a deadline at now + {@code fraction} x max(3 s, the remaining time). */
  public Deadline createFraction(double fraction) {
    long remainingMillis = Math.max(MIN_REMAINING_MILLIS, end.toEpochMilli() - clock.millis());
    return new Deadline(clock, Duration.ofMillis((long) (fraction * remainingMillis)));
  }

  public boolean hasExpired() {
    return clock.instant().isAfter(end);
  }

  public Deadline shortenBy(long millis) {
    return new Deadline(clock, Duration.between(clock.instant(), end).minusMillis(millis));
  }
}
