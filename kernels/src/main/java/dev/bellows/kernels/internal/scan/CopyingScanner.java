package dev.bellows.kernels.internal.scan;

import org.jspecify.annotations.Nullable;

/** Finds the end of an {@link AsciiCopy}'s run, and can copy the run as it goes. */
public abstract class CopyingScanner extends Scanner {
  /** How far past the run's end a copy may write. */
  public static final int OVERRUN = 32;

  /**
   * Returns the end of the run, which is {@code to} at the most.
   *
   * @param afterSpace whether the run's first byte counts as one after a space
   * @param target gets the byte from position {@code i} at {@code i + shift}; null for no copy
   */
  public abstract int copy(
      byte[] bytes, int from, int to, boolean afterSpace, byte @Nullable [] target, int shift);

  @Override
  public final int find(byte[] bytes, int from, int to) {
    int end = copy(bytes, from, to, false, null, 0);
    return end < to ? end : NONE;
  }
}
