package dev.bellows.kernels.internal.number;

import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.Worker;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Reads a row as a number or a boolean: {@link #VALUE}, {@link #MALFORMED} or declined. */
public abstract class NumberParser extends Worker {
  /** The row has a {@link #value()}. */
  public static final int VALUE = 0;

  /**
   * Spark certainly rejects the row, or its number does not fit the type. That means NULL, unless
   * ANSI mode asks for an error; then the caller declines the row.
   */
  public static final int MALFORMED = 1;

  private long value;
  private long upperBits;

  NumberParser() {}

  /** The last row's result, if its outcome was {@link #VALUE}. {@link NumberType} has the forms. */
  public final long value() {
    return value;
  }

  /** For a DECIMAL: the 64 bits above {@link #value()}, in two's complement. */
  public final long upperBits() {
    return upperBits;
  }

  /** For a DECIMAL of this scale: the last row's result, as a new object. */
  public final BigDecimal decimal(int scale) {
    return upperBits == value >> 63
        ? BigDecimal.valueOf(value, scale)
        : new BigDecimal(wideUnscaledValue(), scale);
  }

  private BigInteger wideUnscaledValue() {
    byte[] bigEndian = new byte[2 * Long.BYTES];
    Words.set(bigEndian, 0, Long.reverseBytes(upperBits));
    Words.set(bigEndian, Long.BYTES, Long.reverseBytes(value));
    return new BigInteger(bigEndian);
  }

  final int answer(long result) {
    value = result;
    return VALUE;
  }

  final int answer(long upper, long lower) {
    upperBits = upper;
    return answer(lower);
  }
}
