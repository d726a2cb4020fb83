package dev.bellows.kernels.internal.timestamp.print;

import dev.bellows.kernels.internal.Worker;

/** Prints a time as UTF-8 into a buffer of its own. */
public abstract class TimePrinter extends Worker {
  private final byte[] output;

  /** The buffer has a word to spare, so that text can be written in whole words. */
  TimePrinter(int maxLength) {
    output = new byte[maxLength + Long.BYTES];
  }

  /**
   * Prints a value of the kernel's {@link TimeType}.
   *
   * @return the length of the text at the start of {@link #output()}, or {@link #DECLINED}
   */
  public abstract int print(long value);

  /** Always the same array. The next call of {@link #print} overwrites it. */
  public final byte[] output() {
    return output;
  }

  /** A printer's rows are numbers, so it declines any text. */
  @Override
  public final int run(byte[] bytes, int from, int to) {
    return DECLINED;
  }
}
