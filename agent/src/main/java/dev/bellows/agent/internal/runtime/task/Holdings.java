package dev.bellows.agent.internal.runtime.task;

import dev.bellows.agent.internal.memory.Budget;
import dev.bellows.agent.internal.memory.Reservation;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** What one holder has taken from the JVM: bytes of its budgets, and the use of kernels. */
public final class Holdings {
  private final Queue<Runnable> steps = new ConcurrentLinkedQueue<>();

  public Reservation reserve(Budget budget) {
    Reservation reservation = new Reservation(budget);
    steps.add(reservation::release);
    return reservation;
  }

  /** Adds a step to {@link #giveBack}. */
  public void add(Runnable step) {
    steps.add(step);
  }

  /** Any thread may call it, and often. */
  public void giveBack() {
    steps.forEach(Runnable::run);
  }
}
