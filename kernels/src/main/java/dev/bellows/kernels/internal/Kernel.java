package dev.bellows.kernels.internal;

import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A compiled pattern, format or cast. Threads share it, and each evaluates rows on a worker of its
 * own.
 *
 * @param workers makes a worker, cheaply enough to do so for each task
 * @param engine what decides a row, such as {@code dfa}
 * @param prefilter what turns rows away before the engine, or {@code none}
 * @param why one sentence for the user that says why this engine was chosen
 * @param weight an estimate of the heap that the kernel retains once it is in use
 */
public record Kernel<W extends Worker>(
    Function<Allowance, W> workers, String engine, String prefilter, String why, int weight) {
  /** A worker whose scratch grows as its rows need. */
  public W newWorker() {
    return newWorker(Allowance.UNLIMITED);
  }

  public W newWorker(Allowance scratch) {
    return workers.apply(scratch);
  }

  <V extends Worker> Kernel<V> wrapping(BiFunction<W, Allowance, V> outer) {
    return new Kernel<>(
        scratch -> outer.apply(newWorker(scratch), scratch), engine, prefilter, why, weight);
  }
}
