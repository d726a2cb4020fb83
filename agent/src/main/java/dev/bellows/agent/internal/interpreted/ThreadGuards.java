package dev.bellows.agent.internal.interpreted;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The guards of one interpreted expression. Threads may share an expression, so each has its own.
 *
 * <p>They form an immutable list. Two threads that add theirs at once can lose one, which costs no
 * more than opening another site.
 */
public final class ThreadGuards {
  private static final int MAX_THREADS = 256;

  private final Supplier<Interpretation> newGuard;
  private final Thread thread = Thread.currentThread();
  private final Interpretation guard;
  private final @Nullable ThreadGuards next;
  private final int length;

  private ThreadGuards(Supplier<Interpretation> newGuard, @Nullable ThreadGuards next) {
    this.newGuard = newGuard;
    this.next = next;
    guard = newGuard.get();
    length = next == null ? 1 : next.length + 1;
  }

  /** A list with a guard for the current thread. */
  public static ThreadGuards of(Supplier<Interpretation> newGuard) {
    return new ThreadGuards(newGuard, null);
  }

  /** This list, with a guard for the current thread in it. */
  public ThreadGuards withCurrentThread() {
    return ofCurrentThread() != null
        ? this
        : new ThreadGuards(newGuard, length < MAX_THREADS ? this : null);
  }

  public @Nullable Interpretation ofCurrentThread() {
    for (ThreadGuards entry = this; entry != null; entry = entry.next) {
      if (entry.thread == Thread.currentThread()) {
        return entry.guard;
      }
    }
    return null;
  }
}
