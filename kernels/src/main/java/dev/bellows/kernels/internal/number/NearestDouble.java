package dev.bellows.kernels.internal.number;

import dev.bellows.kernels.internal.timestamp.Digits;
import java.util.stream.DoubleStream;

/**
 * Rounds a {@link Numeral} to a double, without its sign.
 *
 * <p>Where the digits and the power of ten are both exact doubles, one multiplication or division
 * rounds correctly (Clinger's fast path). {@code 1234.56} qualifies, and so does any number of up
 * to 15 digits with a modest exponent. {@code 0.30000000000000004} does not, and goes to {@link
 * LongNumbers}.
 */
final class NearestDouble {
  private static final long MAX_EXACT_INTEGER = 1L << 53;
  private static final int MAX_EXACT_POWER = 22;
  private static final double[] POWERS_OF_TEN =
      DoubleStream.iterate(1, power -> power * 10).limit(MAX_EXACT_POWER + 1).toArray();

  private final Numeral numeral;
  private final LongNumbers longNumbers = new LongNumbers();

  NearestDouble(Numeral numeral) {
    this.numeral = numeral;
  }

  /** The double nearest to the numeral that was read at {@code from}, or NaN if it is not known. */
  double of(byte[] bytes, int from) {
    return numeral.digitCount <= Numeral.LONG_DIGITS && isSimple(numeral.significand, numeral.power)
        ? scale(numeral.significand, numeral.power)
        : ofManyDigits(bytes, from);
  }

  /** A printed decimal, such as {@code 12.500000000000000000}, is simple without its zeros. */
  private double ofManyDigits(byte[] bytes, int from) {
    int zeros = numeral.trailingZeros(bytes);
    if (zeros > 0) {
      int first = numeral.leadingZeros(bytes);
      int last = numeral.digitCount - zeros;
      if (last - first <= Numeral.LONG_DIGITS) {
        long significand = numeral.digits(bytes, first, last);
        if (isSimple(significand, numeral.power + zeros)) {
          return scale(significand, numeral.power + zeros);
        }
      }
    }
    return longNumbers.parse(bytes, Digits.isSign(bytes[from]) ? from + 1 : from, numeral.end);
  }

  /** With a power of 0, the conversion from a {@code long} is the one rounding. */
  private static boolean isSimple(long significand, int power) {
    return significand <= MAX_EXACT_INTEGER ? Math.abs(power) <= MAX_EXACT_POWER : power == 0;
  }

  private static double scale(long significand, int power) {
    double digits = (double) significand;
    return power <= 0 ? digits / POWERS_OF_TEN[-power] : digits * POWERS_OF_TEN[power];
  }
}
