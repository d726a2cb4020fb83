package dev.bellows.kernels.internal.number;

import static dev.bellows.kernels.internal.number.Numeral.LONG_DIGITS;

/**
 * The cast to DECIMAL: the grammar of {@link java.math.BigDecimal#BigDecimal(String)}, rounded half
 * up to the scale, and malformed if more digits than the precision remain.
 *
 * <p>The unscaled value is the row's digits, moved left by a <i>shift</i>: 1 for {@code 12.5} at a
 * scale of 2, and -1 for {@code 12.505}. One {@code long} does the work where both the digits and
 * the result fit it, and a {@link Magnitude} elsewhere.
 */
final class DecimalParser extends JavaTrimmedParser {
  static final int MAX_PRECISION = 38;

  /** Beyond this power of ten, Spark may compute for minutes or raise an error in any mode. */
  private static final int MAX_POWER = Numeral.HUGE_EXPONENT / 2;

  private final Numeral numeral = new Numeral();
  private final Magnitude unscaled = new Magnitude();
  private final int scale;

  /** The least unscaled value that is too large, and the same for values of up to 18 digits. */
  private final Magnitude limit = new Magnitude();

  private final long narrowLimit;

  DecimalParser(int precision, int scale) {
    this.scale = scale;
    // Zero has one digit too, so nothing fits a precision of 0.
    limit.set(precision > 0 ? 1 : 0);
    limit.appendZeros(precision);
    narrowLimit = precision > LONG_DIGITS ? Long.MAX_VALUE : limit.lower;
  }

  @Override
  int parse(byte[] bytes, int from, int to) {
    if (!numeral.read(bytes, from, to) || numeral.end < to) {
      return isDigitOfAnotherScript(bytes, numeral.end, to) ? DECLINED : MALFORMED;
    }
    int digits = numeral.digitCount;
    if (digits > MAX_DIGITS || Math.abs(numeral.power) > MAX_POWER || isZeroOfTooManyDigits()) {
      return DECLINED;
    }
    long shift = (long) numeral.power + scale;
    if (digits > LONG_DIGITS || digits + shift > LONG_DIGITS || shift < -LONG_DIGITS) {
      return parseWide(bytes, shift);
    }
    long magnitude = shifted(numeral.significand, (int) shift);
    long value = numeral.negative ? -magnitude : magnitude;
    return magnitude < narrowLimit ? answer(value >> 63, value) : MALFORMED;
  }

  /** {@code 0e38} is NULL on Spark 3.5.10, unless negative scales are allowed, and 0 on 4.1.4. */
  private boolean isZeroOfTooManyDigits() {
    return numeral.power >= MAX_PRECISION && numeral.significand == 0;
  }

  private static long shifted(long digits, int shift) {
    if (shift >= 0) {
      return digits * Numeral.tenTo(shift);
    }
    long divisor = Numeral.tenTo(-shift);
    return (digits + divisor / 2) / divisor;
  }

  private int parseWide(byte[] bytes, long shift) {
    int digits = numeral.digitCount;
    if (digits <= LONG_DIGITS && shift >= 0 && digits + shift <= MAX_PRECISION) {
      unscaled.set(numeral.significand);
      unscaled.appendZeros((int) shift);
    } else if (!readUnscaled(bytes, digits + shift)) {
      return MALFORMED;
    }
    if (!unscaled.isBelow(limit)) {
      return MALFORMED;
    }
    return numeral.negative
        ? answer(~unscaled.upper + (unscaled.lower == 0 ? 1 : 0), -unscaled.lower)
        : answer(unscaled.upper, unscaled.lower);
  }

  /**
   * Takes the first {@code kept} digits, with zeros where the row has fewer, and rounds by the
   * next.
   *
   * @return false if they are too many for any decimal
   */
  private boolean readUnscaled(byte[] bytes, long kept) {
    int digits = numeral.digitCount;
    int first = numeral.leadingZeros(bytes);
    unscaled.set(0);
    if (first == digits || kept < first) {
      return true;
    }
    if (kept - first > MAX_PRECISION) {
      return false;
    }
    int end = (int) Math.min(kept, digits);
    for (int at = first; at < end; at += LONG_DIGITS) {
      int count = Math.min(end - at, LONG_DIGITS);
      unscaled.append(count, numeral.digits(bytes, at, at + count));
    }
    unscaled.appendZeros((int) kept - end);
    if (end < digits && numeral.digit(bytes, end) >= 5) {
      unscaled.increment();
    }
    return true;
  }

  /**
   * BigDecimal takes each digit that is one {@code char}, so two or three bytes of UTF-8. A broken
   * sequence may pass for one, which only declines its row.
   */
  private static boolean isDigitOfAnotherScript(byte[] bytes, int at, int to) {
    if (to - at < 2 || bytes[at] >= 0) {
      return false;
    }
    int ofTwoBytes = ((bytes[at] & 0x1F) << 6) | (bytes[at + 1] & 0x3F);
    if ((bytes[at] & 0xE0) == 0xC0) {
      return Character.isDigit(ofTwoBytes);
    }
    return (bytes[at] & 0xF0) == 0xE0
        && to - at > 2
        && Character.isDigit((ofTwoBytes << 6) | (bytes[at + 2] & 0x3F));
  }
}
