package dev.bellows.kernels.internal.shape;

import dev.bellows.kernels.internal.Worker;

/**
 * Reads a row as a value that fits a {@code long}: {@link #VALUE}, {@link #MALFORMED} or declined.
 */
public abstract class ValueParser extends Worker {
  /** The row has a {@link #value()}. */
  public static final int VALUE = 0;

  /**
   * Spark certainly rejects the row. That means NULL, unless ANSI mode or the parser policy asks
   * for an error; then the caller declines the row.
   */
  public static final int MALFORMED = 1;

  private long value;

  protected ValueParser() {}

  /** The last row's result, if its outcome was {@link #VALUE}. */
  public final long value() {
    return value;
  }

  protected final int answer(long result) {
    value = result;
    return VALUE;
  }
}
