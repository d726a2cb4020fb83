package dev.bellows.kernels.internal.timestamp.print;

import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.shape.TextWriter;

/** Prints a time as UTF-8 into a buffer of its own. */
public abstract class TimePrinter extends TextWriter {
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
  @Override
  public final byte[] output() {
    return output;
  }

  /** A row is the eight bytes of the value, lowest first. */
  @Override
  public final int run(byte[] bytes, int from, int to) {
    return print(Words.get(bytes, from));
  }
}
