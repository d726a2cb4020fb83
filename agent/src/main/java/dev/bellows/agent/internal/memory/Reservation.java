package dev.bellows.agent.internal.memory;

import dev.bellows.kernels.internal.Allowance;
import java.util.concurrent.atomic.AtomicLong;

/** The bytes that one holder has taken from a budget, so that they can go back when it ends. */
public final class Reservation implements Allowance {
  private final Budget budget;
  private final AtomicLong taken = new AtomicLong();

  public Reservation(Budget budget) {
    this.budget = budget;
  }

  @Override
  public boolean take(long bytes) {
    boolean granted = budget.take(bytes);
    if (granted) {
      taken.addAndGet(bytes);
    }
    return granted;
  }

  /** Such bytes never come from the budget's second half. */
  @Override
  public boolean takeSpare(long bytes) {
    return budget.taken() + bytes <= budget.capacity() / 2 && take(bytes);
  }

  public Budget budget() {
    return budget;
  }

  /** Gives everything back. The holder may take bytes again. */
  public void release() {
    if (taken.get() != 0) {
      budget.giveBack(taken.getAndSet(0));
    }
  }
}
