package dev.bellows.kernels.internal.number;

import dev.bellows.kernels.internal.timestamp.Digits;

/** The cast to TINYINT, SMALLINT, INT or BIGINT: a sign and ASCII digits, within the range. */
final class IntegerParser extends SparkTrimmedParser {
  /** More significant digits fit no type, and so many fit 64 bits without a sign. */
  private static final int MAX_DIGITS = 19;

  private final Numeral numeral = new Numeral();
  private final long max;
  private final boolean dropsFraction;

  /**
   * @param max the type's largest value
   */
  IntegerParser(long max, NumberMode mode, boolean trimsControls) {
    super(trimsControls);
    this.max = max;
    this.dropsFraction = mode == NumberMode.LEGACY;
  }

  @Override
  int parse(byte[] bytes, int from, int to) {
    numeral.readInteger(bytes, from, to);
    int digits = numeral.digitCount;
    boolean wellFormed = numeral.end == to ? digits > 0 : endsWithDroppedFraction(bytes, to);
    if (!wellFormed || (digits > MAX_DIGITS && digits - numeral.leadingZeros(bytes) > MAX_DIGITS)) {
      return MALFORMED;
    }
    long magnitude = numeral.significand;
    if (Long.compareUnsigned(magnitude, numeral.negative ? max + 1 : max) > 0) {
      return MALFORMED;
    }
    return answer(numeral.negative ? -magnitude : magnitude);
  }

  /** Spark asks for no digit on either side of the point, so a point alone is 0. */
  private boolean endsWithDroppedFraction(byte[] bytes, int to) {
    int point = numeral.end;
    return dropsFraction && bytes[point] == '.' && Digits.skip(bytes, point + 1, to) == to;
  }
}
