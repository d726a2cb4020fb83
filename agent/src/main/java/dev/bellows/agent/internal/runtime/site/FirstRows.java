package dev.bellows.agent.internal.runtime.site;

/**
 * Counts down an expression's first rows in a JVM, which are all sampled. There are 64, or fewer if
 * Spark's code has spent 5 ms on them.
 */
public final class FirstRows {
  static final int ROWS = 64;

  private static final long NANOS = 5_000_000;

  private volatile int rowsLeft = ROWS;
  private long spentNanos;

  boolean remain() {
    return rowsLeft > 0;
  }

  /** Whether the next row is one of them. */
  boolean take() {
    if (!remain()) {
      return false;
    }
    synchronized (this) {
      rowsLeft = Math.max(0, rowsLeft - 1);
    }
    return true;
  }

  void spend(long stockNanos) {
    if (remain()) {
      synchronized (this) {
        spentNanos += stockNanos;
        if (spentNanos > NANOS) {
          rowsLeft = 0;
        }
      }
    }
  }
}
