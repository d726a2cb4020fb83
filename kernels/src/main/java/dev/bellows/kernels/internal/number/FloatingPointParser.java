package dev.bellows.kernels.internal.number;

import dev.bellows.kernels.internal.timestamp.Digits;

/**
 * The cast to DOUBLE or FLOAT: the grammar of {@link Double#valueOf(String)}, and Spark's own words
 * for infinity and NaN.
 */
final class FloatingPointParser extends JavaTrimmedParser {
  private static final long INF = ShortWords.of("inf");
  private static final long INFINITY = ShortWords.of("infinity");
  private static final long NAN = ShortWords.of("nan");
  private static final long JAVA_NAN = ShortWords.of("NaN");

  /** The bits that a double has and a normal float has not. */
  private static final long EXTRA_BITS = (1L << 29) - 1;

  private static final long HALFWAY_BETWEEN_FLOATS = 1L << 28;

  private final Numeral numeral = new Numeral();
  private final NearestDouble nearest = new NearestDouble(numeral);
  private final boolean toFloat;

  FloatingPointParser(boolean toFloat) {
    this.toFloat = toFloat;
  }

  @Override
  int parse(byte[] bytes, int from, int to) {
    if (!numeral.read(bytes, from, to)) {
      return parseWord(bytes, from, to);
    }
    int end = numeral.end;
    if (end < to && !(end == to - 1 && isTypeSuffix(bytes[end]))) {
      return mayBeHexadecimal(bytes, end, to) ? DECLINED : MALFORMED;
    }
    double magnitude = numeral.digitCount > MAX_DIGITS ? Double.NaN : nearest.of(bytes, from);
    if (toFloat) {
      magnitude = nearestFloat(magnitude);
    }
    return Double.isNaN(magnitude) ? DECLINED : answerSigned(magnitude);
  }

  /**
   * Rounding twice gives the nearest float, unless the first rounding ends halfway between two.
   * Then it is unknown on which side the number lay, and the result is NaN. So it is below the
   * normal floats, where halfway is at another bit.
   */
  private float nearestFloat(double magnitude) {
    if ((Double.doubleToRawLongBits(magnitude) & EXTRA_BITS) == HALFWAY_BETWEEN_FLOATS) {
      boolean isLong = numeral.power == 0 && numeral.digitCount <= Numeral.LONG_DIGITS;
      return isLong ? (float) numeral.significand : Float.NaN;
    }
    return magnitude < Float.MIN_NORMAL && magnitude != 0 ? Float.NaN : (float) magnitude;
  }

  /** Spark's words may be in any case. Only Java's spelling of NaN may have a sign. */
  private int parseWord(byte[] bytes, int from, int to) {
    boolean signed = Digits.isSign(bytes[from]);
    int start = signed ? from + 1 : from;
    int length = to - start;
    if (length != "nan".length() && length != "infinity".length()) {
      return MALFORMED;
    }
    long word = ShortWords.lowered(bytes, start, to);
    if (word == INF || word == INFINITY) {
      return answerSigned(Double.POSITIVE_INFINITY);
    }
    if (word != NAN || (signed && ShortWords.of(bytes, start, to) != JAVA_NAN)) {
      return MALFORMED;
    }
    return answer(
        toFloat ? Float.floatToRawIntBits(Float.NaN) : Double.doubleToRawLongBits(Double.NaN));
  }

  private int answerSigned(double magnitude) {
    double number = numeral.negative ? -magnitude : magnitude;
    return answer(
        toFloat ? Float.floatToRawIntBits((float) number) : Double.doubleToRawLongBits(number));
  }

  private static boolean isTypeSuffix(byte b) {
    return (b | 0x20) == 'd' || (b | 0x20) == 'f';
  }

  /** Whether a number goes on as {@code 0x1.8p3} does. Without the {@code p} it is malformed. */
  private static boolean mayBeHexadecimal(byte[] bytes, int at, int to) {
    if ((bytes[at] | 0x20) != 'x' || bytes[at - 1] != '0') {
      return false;
    }
    int end = at + 1;
    while (end < to && (bytes[end] == '.' || Character.digit(bytes[end] & 0xFF, 16) >= 0)) {
      end++;
    }
    return end < to && (bytes[end] | 0x20) == 'p';
  }
}
