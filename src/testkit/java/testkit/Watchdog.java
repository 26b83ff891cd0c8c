package testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Makes a Main that loops fail the tests, where it would hang them. */
final class Watchdog {
  /** A run takes about a millisecond, so this is no test of speed. */
  static final int TIMEOUT_SECONDS = 10;

  private static final ExecutorService THREADS =
      Executors.newCachedThreadPool(Thread.ofPlatform().name("Main").daemon().factory());

  private Watchdog() {}

  static <T> T call(Callable<T> main) {
    assertThat(THREADS.isShutdown()).withFailMessage("Main looped in an earlier test").isFalse();
    try {
      return THREADS.submit(main).get(TIMEOUT_SECONDS, TimeUnit.SECONDS);
    } catch (TimeoutException | InterruptedException e) {
      THREADS.shutdownNow(); // The loop cannot be stopped, so later tests must not wait for it.
      throw new AssertionError("Main did not end within " + TIMEOUT_SECONDS + " s", e);
    } catch (ExecutionException e) {
      Throwable cause = e.getCause();
      if (cause instanceof InvocationTargetException) cause = cause.getCause();
      throw new AssertionError("Main threw " + cause, cause);
    }
  }
}
