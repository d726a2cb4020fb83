package dev.bellows.agent.internal.runtime.site;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Says when rows have shown that a kernel will pay: once Spark has answered about 256 KB of them
 * for its spec in this JVM. A long pattern makes each row dearer, and needs as little as 64 KB.
 */
public final class Demand {
  private static final long ENOUGH_BYTES = 1 << 18;

  /** What a call costs Spark, as a number of bytes matched. */
  private static final int BYTES_PER_ROW = 32;

  private static final int SPEC_WEIGHT_PER_STEP = 1024;
  private static final int MOST_STEPS = 4;

  private final long enough;
  private final AtomicLong bytes = new AtomicLong();
  private final AtomicBoolean turnTaken = new AtomicBoolean();

  public Demand(int specWeight) {
    enough = ENOUGH_BYTES / Math.min(1 + specWeight / SPEC_WEIGHT_PER_STEP, MOST_STEPS);
  }

  public boolean isMet() {
    return bytes.get() >= enough;
  }

  public void meet() {
    bytes.set(enough);
  }

  /** The kernel has to be earned again. */
  public void forget() {
    bytes.set(0);
  }

  /** Counts a row, and says whether the demand is met. */
  boolean add(int rowLength) {
    return isMet() || bytes.addAndGet((long) rowLength + BYTES_PER_ROW) >= enough;
  }

  /** One thread builds, and the others go on with Spark's code meanwhile. */
  boolean takeTurn() {
    return !turnTaken.get() && turnTaken.compareAndSet(false, true);
  }

  void endTurn() {
    turnTaken.set(false);
  }
}
