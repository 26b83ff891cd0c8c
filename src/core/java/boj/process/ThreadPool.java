package boj.process;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * A fixed thread pool. {@link #getResult} rethrows a task's IOException or InterruptedException,
 * and wraps any other exception.
 */
public final class ThreadPool implements AutoCloseable {
  private final ThreadPoolExecutor pool;

  public ThreadPool(int threads) {
    pool =
        new ThreadPoolExecutor(threads, threads, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
  }

  public <T> Future<T> submitTask(Callable<T> task) {
    return pool.submit(task);
  }

  public static <T> T getResult(Future<T> task) throws IOException, InterruptedException {
    try {
      return task.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof InterruptedException) throw new InterruptedException();
      if (e.getCause() instanceof IOException) throw (IOException) e.getCause();
      throw new IllegalStateException(e.getCause());
    }
  }

  /** Drops the jobs that wait, and ends those that run. */
  @Override
  public void close() {
    pool.getQueue().clear();
    pool.shutdown();
    try {
      pool.awaitTermination(MonitoredProcess.GRACE_MILLIS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    pool.shutdownNow();
  }
}
