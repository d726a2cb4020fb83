package dev.bellows.agent.internal.runtime;

import dev.bellows.agent.internal.memory.Budget;
import dev.bellows.agent.internal.memory.Pin;
import dev.bellows.agent.internal.memory.Reservation;
import java.util.ArrayList;
import java.util.List;

/**
 * What one site holds of the JVM's budgets. It is complete before {@link SiteLifetimes} sees it.
 */
final class Holdings {
  private final List<Runnable> unpinners = new ArrayList<>();
  private final List<Reservation> reservations = new ArrayList<>();

  Holdings(Pin<?> kernel) {
    unpinners.add(kernel::unpin);
  }

  /** Adds a step to {@link #unpin}, which runs at the task's end. */
  void atUnpinning(Runnable unpinner) {
    unpinners.add(unpinner);
  }

  Reservation reserve(Budget budget) {
    Reservation reservation = new Reservation(budget);
    reservations.add(reservation);
    return reservation;
  }

  void unpin() {
    unpinners.forEach(Runnable::run);
  }

  void releaseAll() {
    unpin();
    reservations.forEach(Reservation::release);
  }
}
