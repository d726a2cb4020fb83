package dev.bellows.benchmarks.internal.timing;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.Predicate;

/**
 * How often the sides run a workload: {@code least} times, and on until either limit is met.
 *
 * <p>A machine's speed drifts, and the best of more runs is a better time. So the sides alternate
 * run by run, and each gets as many runs as the others.
 *
 * @param enough the time of all sides together, after which no new turn begins
 */
public record Turns(int least, int most, Duration enough) {
  static final Turns USUAL = new Turns(3, 8, Duration.ofSeconds(6));

  /**
   * Has the sides run in their order, turn after turn.
   *
   * @param run runs one side once, and says whether it answered. One that fails drops out.
   */
  void take(Collection<Side> sides, Predicate<Side> run, LongSupplier nanoClock) {
    List<Side> running = new ArrayList<>(sides);
    long start = nanoClock.getAsLong();
    for (int turns = 0; wantsAnother(turns, nanoClock.getAsLong() - start); turns++) {
      for (Side side : List.copyOf(running)) {
        if (!run.test(side)) {
          running.remove(side);
        }
      }
    }
  }

  private boolean wantsAnother(int turns, long spentNanos) {
    return turns < least || (turns < most && spentNanos < enough.toNanos());
  }
}
