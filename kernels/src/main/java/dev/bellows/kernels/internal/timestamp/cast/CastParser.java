package dev.bellows.kernels.internal.timestamp.cast;

import static dev.bellows.kernels.internal.timestamp.Gregorian.NONE;

import dev.bellows.kernels.internal.timestamp.Digits;
import dev.bellows.kernels.internal.timestamp.Gregorian;
import dev.bellows.kernels.internal.timestamp.TimestampParser;

/** What the casts to a date and to a timestamp share: white space, and reading by segments. */
abstract class CastParser extends TimestampParser {
  private final boolean trimsControls;

  /** Where reading by segments goes on. */
  int position;

  /**
   * @param trimsControls whether to trim control characters as Spark does from 3.4.1 on, and not to
   *     decline their rows
   */
  CastParser(boolean trimsControls) {
    this.trimsControls = trimsControls;
  }

  /**
   * Reads {@code [+-]yyyy[-m[m][-d[d]]]} from {@link #position}. Only a full date may end before
   * {@code to}, and only at a space or a {@code T}.
   *
   * @return the epoch day, or {@link Long#MIN_VALUE}
   */
  final long date(byte[] bytes, int to, int maxYearDigits) {
    int sign = Digits.isSign(bytes[position]) ? Digits.signum(bytes[position++]) : 1;
    int year = segment(bytes, to, 4, maxYearDigits);
    if (year == NONE) {
      return Long.MIN_VALUE;
    }
    int month = segmentAfter('-', bytes, to, 1);
    int day = segmentAfter('-', bytes, to, 1);
    boolean valid =
        month != NONE
            && Gregorian.isDate(sign * year, month, day)
            && (position == to || precedesTime(bytes[position]));
    return valid ? Gregorian.epochDay(sign * year, month, day) : Long.MIN_VALUE;
  }

  /** Reads a separator and one or two digits, unless the text has ended. */
  final int segmentAfter(char separator, byte[] bytes, int to, int absent) {
    if (position == to) {
      return absent;
    }
    return bytes[position++] == separator ? segment(bytes, to, 1, 2) : NONE;
  }

  final int segment(byte[] bytes, int to, int minDigits, int maxDigits) {
    int at = position;
    int value = 0;
    while (at < to && Digits.isDigit(bytes[at])) {
      value = value * 10 + bytes[at++] - '0';
    }
    int digits = at - position;
    position = at;
    return digits >= minDigits && digits <= maxDigits ? value : NONE;
  }

  static boolean precedesTime(byte b) {
    return b == ' ' || b == 'T';
  }

  static int trimStart(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && isBlank(bytes[at])) {
      at++;
    }
    return at;
  }

  static int trimEnd(byte[] bytes, int from, int to) {
    int at = to;
    while (at > from && isBlank(bytes[at - 1])) {
      at--;
    }
    return at;
  }

  /**
   * Whether these trimmed bytes make the row one to decline: Spark 3.4.0 trims white space only.
   */
  final boolean releasesDifferOn(byte[] bytes, int from, int to) {
    for (int at = from; at < to && !trimsControls; at++) {
      if (!Character.isWhitespace(bytes[at])) {
        return true;
      }
    }
    return false;
  }

  private static boolean isBlank(byte b) {
    return (b & 0xFF) <= ' ' || b == 0x7F;
  }
}
