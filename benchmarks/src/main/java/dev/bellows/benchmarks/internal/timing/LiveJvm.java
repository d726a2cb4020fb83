package dev.bellows.benchmarks.internal.timing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.launcher.internal.Child;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.Project;
import dev.bellows.launcher.internal.SparkJvm;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** A JVM that stays up and answers one {@link Request} after another. */
final class LiveJvm implements AutoCloseable {
  private static final Duration ANSWER_LIMIT = Duration.ofHours(2);

  /** Its output goes to a file, which cannot be waited on. The JVM takes its times itself. */
  private static final Duration POLL = Duration.ofMillis(20);

  private final Child child;
  private final ObjectOutputStream requests;
  private final InputStream output;

  private LiveJvm(Child child) throws IOException {
    this.child = child;
    requests = new ObjectOutputStream(child.process().getOutputStream());
    output = Files.newInputStream(child.folder().resolve("stdout"));
  }

  /** Makes the folder, and starts the JVM in it. */
  static LiveJvm start(SparkJvm jvm, Class<? extends Server> server, Path folder) {
    try {
      jvm.classPath(Project.origin(server));
      return new LiveJvm(jvm.start(Files.createDirectories(folder), server.getName(), List.of()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void open(Request.Open session) {
    ask(session, Request.READY);
  }

  Run run(Work work) {
    return Run.decode(ask(work, Run.PREFIX));
  }

  /** Lets the JVM end, and throws unless it ends well. */
  Outcome finish() {
    try {
      requests.close();
    } catch (IOException e) {
      throw ended(e);
    }
    return child.await().succeeded();
  }

  /** Kills the JVM, unless it has ended. */
  @Override
  public void close() {
    child.process().destroyForcibly();
    try {
      output.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the next line of output that has the prefix. */
  private String ask(Request request, String prefix) {
    long deadline = System.nanoTime() + ANSWER_LIMIT.toNanos();
    try {
      requests.writeObject(request);
      requests.flush();
      String line;
      do {
        line = nextLine(deadline);
      } while (!line.startsWith(prefix));
      return line;
    } catch (IOException e) {
      throw ended(e);
    }
  }

  private String nextLine(long deadline) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = output.read(); next != '\n'; next = output.read()) {
      if (next >= 0) {
        line.write(next);
      } else if (!child.process().isAlive()) {
        throw new IOException("The JVM ended without an answer");
      } else if (System.nanoTime() - deadline > 0) {
        throw new IllegalStateException(
            "No answer after " + ANSWER_LIMIT + "; see " + child.folder());
      } else {
        LockSupport.parkNanos(POLL.toNanos());
      }
    }
    return line.toString(UTF_8);
  }

  /** A JVM that failed says more in its exit code and output than the broken pipe does. */
  private IllegalStateException ended(IOException cause) {
    child.await().succeeded();
    return new IllegalStateException(cause.getMessage() + "; see " + child.folder(), cause);
  }
}
