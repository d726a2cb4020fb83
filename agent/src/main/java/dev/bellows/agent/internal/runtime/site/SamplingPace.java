package dev.bellows.agent.internal.runtime.site;

import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * Keeps automatic samples to 1% of each thread's time. The limit is the thread's and not the
 * expression's, so that a query with 300 patterns spends no more than a query with one.
 */
public final class SamplingPace {
  private static final int TIME_SHARE = 100;

  /** A sample that a long stall of the JVM fell into does not end sampling for hours. */
  private static final long LONGEST_PAUSE_NANOS = Duration.ofMinutes(10).toNanos();

  private final LongSupplier clock;
  private final ThreadLocal<long[]> pausedUntil;

  public SamplingPace(LongSupplier clock) {
    this.clock = clock;
    pausedUntil = ThreadLocal.withInitial(() -> new long[] {clock.getAsLong()});
  }

  long now() {
    return clock.getAsLong();
  }

  boolean allowsSample() {
    long until = pausedUntil.get()[0];
    return now() - until >= 0;
  }

  /** This thread has just spent this long on a sample. */
  void spent(long nanos) {
    pausedUntil.get()[0] = now() + Math.min(TIME_SHARE * nanos, LONGEST_PAUSE_NANOS);
  }
}
