package dev.bellows.kernels.internal.number;

import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.shape.ValueParser;
import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * Reads a row as a number or a boolean, in the forms that {@link NumberType} names. A number that
 * does not fit its type is {@link #MALFORMED}.
 */
public abstract class NumberParser extends ValueParser {
  private long upperBits;

  NumberParser() {}

  /** For a DECIMAL: the 64 bits above {@link #value()}, in two's complement. */
  public final long upperBits() {
    return upperBits;
  }

  /** For a DECIMAL of this scale: the last row's result, as a new object. */
  public final BigDecimal decimal(int scale) {
    return upperBits == value() >> 63
        ? BigDecimal.valueOf(value(), scale)
        : new BigDecimal(wideUnscaledValue(), scale);
  }

  private BigInteger wideUnscaledValue() {
    byte[] bigEndian = new byte[2 * Long.BYTES];
    Words.set(bigEndian, 0, Long.reverseBytes(upperBits));
    Words.set(bigEndian, Long.BYTES, Long.reverseBytes(value()));
    return new BigInteger(bigEndian);
  }

  final int answer(long upper, long lower) {
    upperBits = upper;
    return answer(lower);
  }
}
