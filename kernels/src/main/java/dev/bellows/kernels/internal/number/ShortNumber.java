package dev.bellows.kernels.internal.number;

import dev.bellows.kernels.internal.Words;

/**
 * Checks and reads a JSON number in one go, if it has no exponent, at most 15 digits before its
 * point and 7 after it, and 15 in all. Its digits and its power of ten are then exact doubles.
 * {@code 1700000000123} and {@code -34.52} qualify; {@code 1e3}, {@code 0.12345678} and {@code -0}
 * do not.
 */
public final class ShortNumber extends ExactNumber {
  public static final int NONE = -1;

  private static final int MOST_DIGITS = 15;

  /** Returns the end of the number that starts here, or {@link #NONE}. */
  public int read(byte[] bytes, int from, int to) {
    if (from >= to) {
      return NONE;
    }
    boolean negative = bytes[from] == '-';
    int first = negative ? from + 1 : from;
    digits = 0;
    int at = append(bytes, first);
    at = at == first + Long.BYTES ? append(bytes, at) : at;
    int whole = at - first;
    if (whole == 0 || (whole > 1 && bytes[first] == '0')) {
      return NONE;
    }
    fractionDigits = 0;
    if (at < to && bytes[at] == '.') {
      int point = at;
      at = append(bytes, point + 1);
      fractionDigits = at - point - 1;
      if (fractionDigits == 0 || fractionDigits == Long.BYTES) {
        return NONE;
      }
    }
    if (at >= to
        || (bytes[at] | 0x20) == 'e'
        || whole + fractionDigits > MOST_DIGITS
        || (negative && digits == 0)) {
      return NONE;
    }
    digits = negative ? -digits : digits;
    return at;
  }

  /** Appends up to eight digits, and returns their end. */
  private int append(byte[] bytes, int at) {
    long values = Words.getPadded(bytes, at) ^ ('0' * Words.ONES);
    int count = Words.firstMarked(Words.markAboveNine(values));
    digits = digits * Numeral.tenTo(count) + Numeral.join(values, count);
    return at + count;
  }
}
