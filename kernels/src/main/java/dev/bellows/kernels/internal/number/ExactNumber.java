package dev.bellows.kernels.internal.number;

/**
 * A number that a reader has just read, and that is short enough to need no care: either it is an
 * integer, or its digits and its power of ten are exact doubles.
 */
public abstract class ExactNumber {
  /** As a double it is -0, which no such number is. */
  public static final long NO_FIT = Long.MIN_VALUE;

  /** The number without its point. */
  long digits;

  int fractionDigits;

  ExactNumber() {}

  /**
   * The number as {@link NumberParser#value()} would have it, or {@link #NO_FIT} if that takes
   * more: rounding, or a type that is too small, too wide or of another kind.
   */
  public final long as(NumberType type, int precision, int scale) {
    if (type == NumberType.DOUBLE) {
      // One division of exact doubles rounds correctly.
      return Double.doubleToRawLongBits((double) digits / (double) Numeral.tenTo(fractionDigits));
    } else if (type == NumberType.DECIMAL) {
      boolean fits =
          precision <= Numeral.LONG_DIGITS
              && fractionDigits <= scale
              && Math.abs(digits) < Numeral.tenTo(precision - scale + fractionDigits);
      return fits ? digits * Numeral.tenTo(scale - fractionDigits) : NO_FIT;
    }
    boolean fits =
        type == NumberType.BIGINT
            || (type == NumberType.INT && digits == (int) digits)
            || (type == NumberType.SMALLINT && digits == (short) digits)
            || (type == NumberType.TINYINT && digits == (byte) digits);
    return fits && fractionDigits == 0 ? digits : NO_FIT;
  }
}
