package dev.bellows.benchmarks.internal.timing;

import java.io.EOFException;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** The program inside a {@link LiveJvm}, which answers each {@link Request}. */
abstract class Server {
  abstract void open(Request.Open session) throws Exception;

  /** Runs the work once. {@code first} says that this JVM has not run it before. */
  abstract Run.Answered run(Work work, boolean first) throws Exception;

  /** Answers this JVM's requests until its standard input ends. */
  final void serve() throws Exception {
    ObjectInputStream in = new ObjectInputStream(System.in);
    Set<String> seen = new HashSet<>();
    for (Optional<Request> next = read(in); next.isPresent(); next = read(in)) {
      if (next.get() instanceof Request.Open session) {
        open(session);
        System.out.println(Request.READY);
      } else if (next.get() instanceof Work work) {
        System.out.println(attempt(work, seen.add(work.name())).encode());
      }
    }
  }

  private static Optional<Request> read(ObjectInputStream in)
      throws IOException, ClassNotFoundException {
    try {
      return Optional.of((Request) in.readObject());
    } catch (EOFException end) {
      return Optional.empty();
    }
  }

  private Run attempt(Work work, boolean first) {
    try {
      return run(work, first);
    } catch (Exception e) { // Spark throws checked exceptions that it does not declare.
      return new Run.Failed(work.name(), e.toString().lines().findFirst().orElseThrow());
    }
  }
}
