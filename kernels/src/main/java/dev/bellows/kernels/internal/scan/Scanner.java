package dev.bellows.kernels.internal.scan;

/** Finds the next place where a {@link Needle} could stand. */
public abstract class Scanner {
  public static final int NONE = -1;

  /**
   * The first position from {@code at} that passes and leaves room for the sought bytes before
   * {@code to}, or {@link #NONE}. Passing proves nothing.
   */
  public abstract int find(byte[] bytes, int at, int to);
}
