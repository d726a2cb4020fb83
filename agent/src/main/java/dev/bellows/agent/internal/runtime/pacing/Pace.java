package dev.bellows.agent.internal.runtime.pacing;

import java.time.Duration;
import java.util.function.LongSupplier;

/** Keeps some work to a share of the time, by resting after each piece of it. */
public final class Pace {
  /** Work that a long stall of the JVM fell into is not followed by hours of rest. */
  private static final long LONGEST_REST_NANOS = Duration.ofMinutes(10).toNanos();

  private final LongSupplier clock;
  private final int parts;
  private volatile long restsUntil;

  /**
   * @param parts the work gets one part in this many
   */
  public Pace(LongSupplier clock, int parts) {
    this.clock = clock;
    this.parts = parts;
    restsUntil = clock.getAsLong();
  }

  /** Whether the work so far is no more than this far ahead of its share. */
  public boolean allows(long leewayNanos) {
    return restsUntil - clock.getAsLong() <= parts * leewayNanos;
  }

  public synchronized void spent(long nanos) {
    long now = clock.getAsLong();
    restsUntil = now + Math.min(Math.max(0, restsUntil - now) + parts * nanos, LONGEST_REST_NANOS);
  }
}
