package dev.bellows.benchmarks.internal.kernels;

/** One engine's work on all the rows of a workload. */
interface Pass extends AutoCloseable {
  /** What is timed. */
  long run();

  /** The sum of the rows' answers, as {@link Workload.Function} defines them. */
  default long checksum() {
    return run();
  }

  @Override
  default void close() {}
}
