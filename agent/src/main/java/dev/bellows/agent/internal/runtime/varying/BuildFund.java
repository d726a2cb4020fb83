package dev.bellows.agent.internal.runtime.varying;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The time that this JVM may spend on building kernels for patterns from rows. A pattern may never
 * come again once it has its kernel, so the fund lives on a share of the time that Spark spends on
 * such rows, or that kernels save on them.
 */
final class BuildFund {
  private static final long MOST_NANOS = Duration.ofMillis(200).toNanos();

  /** Without adapting, each row is to meet its kernel, for as long as that is bearable. */
  private static final long OVERDRAFT_NANOS = Duration.ofSeconds(10).toNanos();

  /** A build that takes longer has loaded classes or met a pause, which the next will not. */
  private static final long DEAREST_BUILD_NANOS = Duration.ofMillis(10).toNanos();

  private final AtomicLong nanos = new AtomicLong(MOST_NANOS / 4);

  boolean allowsBuilding(boolean adapts) {
    return nanos.get() > (adapts ? 0 : -OVERDRAFT_NANOS);
  }

  void payIn(long earned) {
    // A full fund is only read, so that threads do not fight over it.
    if (nanos.get() < MOST_NANOS) {
      nanos.addAndGet(earned);
    }
  }

  void payOut(long spent) {
    nanos.addAndGet(-Math.min(spent, DEAREST_BUILD_NANOS));
  }
}
