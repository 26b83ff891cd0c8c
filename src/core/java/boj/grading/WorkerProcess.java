package boj.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import boj.language.JavaWorker;
import boj.process.BoundedOutputBuffer;
import boj.process.MonitoredProcess;
import boj.process.ProcessResult;
import boj.process.TerminationReason;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Talks to a process that runs the solution on input after input. It writes the number REPLY on its
 * stdout when it is ready. A request, on its stdin, is the input. A reply is REPLY, the exit
 * status, the run's stdout and the run's stderr. A number is four bytes, high byte first, and a
 * text follows its length.
 */
final class WorkerProcess {
  private static final int START_UP_MILLIS = 30_000;

  final MonitoredProcess child;

  private final DataOutputStream requests;
  private final DataInputStream replies;

  WorkerProcess(MonitoredProcess child) {
    this.child = child;

    requests = new DataOutputStream(child.process.getOutputStream());
    replies = new DataInputStream(child.process.getInputStream());
    child.drainStream(child.process.getErrorStream(), BoundedOutputBuffer.ofStderr());
  }

  /** Waits for it, so that its start-up does not count against the first run. */
  boolean awaitReady() throws InterruptedException {
    return child.awaitTask(replies::readInt, START_UP_MILLIS).equals(Optional.of(JavaWorker.REPLY));
  }

  /** Runs one input. Returns empty if the worker died or violated the protocol. */
  Optional<ProcessResult> run(byte[] input, long millis) throws InterruptedException {
    Optional<Supplier<ProcessResult>> reply = child.awaitTask(() -> sendRequest(input), millis);
    if (child.getTerminationReason() != TerminationReason.EXITED) {
      return Optional.of(child.createResult(0, "", ""));
    }
    return reply.map(Supplier::get);
  }

  /** The exit is made later, when the time of the run is known. */
  private Supplier<ProcessResult> sendRequest(byte[] input) throws IOException {
    requests.writeInt(input.length);
    requests.write(input);
    requests.flush();
    if (replies.readInt() != JavaWorker.REPLY) throw new IOException("that is no reply");
    int status = replies.readInt();
    String stdout = readText();
    String stderr = readText();
    return () -> child.createResult(status, stdout, stderr);
  }

  private String readText() throws IOException {
    byte[] bytes = new byte[replies.readInt()];
    replies.readFully(bytes);
    return new String(bytes, UTF_8);
  }
}
