package dev.bellows.agent.internal.memory;

import java.util.concurrent.atomic.AtomicLong;

/** A number of bytes that threads take from and give back to. */
public final class Budget {
  private final long capacity;
  private final AtomicLong left;

  public Budget(long bytes) {
    capacity = bytes;
    left = new AtomicLong(bytes);
  }

  /** Takes all the bytes, or none. */
  public boolean take(long bytes) {
    long before;
    do {
      before = left.get();
    } while (before >= bytes && !left.compareAndSet(before, before - bytes));
    return before >= bytes;
  }

  public void giveBack(long bytes) {
    left.addAndGet(bytes);
  }

  public long capacity() {
    return capacity;
  }

  /** What all holders have together. */
  public long taken() {
    return capacity - left.get();
  }
}
