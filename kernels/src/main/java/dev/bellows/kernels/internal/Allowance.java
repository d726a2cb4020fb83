package dev.bellows.kernels.internal;

/**
 * Decides whether a worker's scratch may grow. A worker that is refused declines its row.
 *
 * <p>A worker only ever asks for more. Its owner knows that all of it is free again after {@link
 * Worker#shrink}.
 */
public interface Allowance {
  Allowance UNLIMITED = bytes -> true;

  /** Whether the worker may hold this many more bytes. If so, they count as held. */
  boolean take(long bytes);

  /** The same for what only saves time, and is not to crowd out what other rows need. */
  default boolean takeSpare(long bytes) {
    return take(bytes);
  }
}
