package dev.bellows.kernels.internal.number;

import static dev.bellows.kernels.internal.Words.ONES;
import static dev.bellows.kernels.internal.Words.markAboveNine;

import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.timestamp.Digits;
import java.util.stream.LongStream;

/**
 * The parts of a number in ASCII, {@code [+-]digits[.digits][e[+-]digits]}, as last read.
 *
 * <p>Digits are read eight at a time, so the usual row takes no branch that depends on its length.
 * They are numbered from 0, without the point: {@code 12.50} has the four digits 1250.
 */
final class Numeral {
  /** So many digits always fit a {@code long}. */
  static final int LONG_DIGITS = 18;

  /** A larger exponent is read as this one. */
  static final int HUGE_EXPONENT = 10_000;

  private static final long[] POWERS_OF_TEN =
      LongStream.iterate(1, power -> power * 10).limit(LONG_DIGITS + 1).toArray();

  boolean negative;
  int digitCount;

  /** The digits as one number, modulo 2^64. */
  long significand;

  /** The number is its digits times ten to this power. */
  int power;

  /** The index of the first byte that the grammar does not take. */
  int end;

  private int firstDigitAt;
  private int integerDigits;

  /** Ten to a power from 0 to {@link #LONG_DIGITS}. */
  static long tenTo(int power) {
    return POWERS_OF_TEN[power];
  }

  /** Reads a sign and digits, either of which may be missing, from a row that is not empty. */
  void readInteger(byte[] bytes, int from, int to) {
    byte first = bytes[from];
    negative = first == '-';
    firstDigitAt = from + (Digits.isSign(first) ? 1 : 0);
    significand = 0;
    end = appendDigits(bytes, firstDigitAt, to);
    integerDigits = end - firstDigitAt;
    digitCount = integerDigits;
  }

  /**
   * Reads as much as it can of a row that is not empty.
   *
   * @return whether that is a number: it has a digit, and so has its exponent if there is one
   */
  boolean read(byte[] bytes, int from, int to) {
    return readOneWord(bytes, from, to) || readAnyLength(bytes, from, to);
  }

  /**
   * Reads a row of digits and one point, at most eight bytes after its sign, by closing the gap
   * that the point leaves. {@code -1234.56} qualifies; {@code 1234} and {@code 1.5e3} do not.
   */
  private boolean readOneWord(byte[] bytes, int from, int to) {
    byte first = bytes[from];
    int start = from + (Digits.isSign(first) ? 1 : 0);
    int count = to - start - 1;
    if (count < 1 || count >= Long.BYTES) {
      return false;
    }
    long values = Words.getPadded(bytes, start) ^ ('0' * ONES);
    int point = Math.min(Words.firstMarked(markAboveNine(values)), count);
    long behind = -1L << (point * Byte.SIZE);
    long digits = (values & ~behind) | ((values >>> Byte.SIZE) & behind);
    if (bytes[start + point] != '.' || Words.firstMarked(markAboveNine(digits)) < count) {
      return false;
    }
    negative = first == '-';
    firstDigitAt = start;
    integerDigits = point;
    digitCount = count;
    significand = join(digits, count);
    power = point - count;
    end = to;
    return true;
  }

  private boolean readAnyLength(byte[] bytes, int from, int to) {
    readInteger(bytes, from, to);
    if (end < to && bytes[end] == '.') {
      end = appendDigits(bytes, end + 1, to);
      digitCount = end - firstDigitAt - 1;
    }
    power = integerDigits - digitCount;
    if (digitCount == 0) {
      return false;
    }
    return end == to || (bytes[end] | 0x20) != 'e' || readExponent(bytes, to);
  }

  private boolean readExponent(byte[] bytes, int to) {
    int at = end + 1;
    int sign = at < to && Digits.isSign(bytes[at]) ? Digits.signum(bytes[at++]) : 1;
    int start = at;
    int exponent = 0;
    while (at < to && Digits.isDigit(bytes[at])) {
      exponent = Math.min(exponent * 10 + bytes[at++] - '0', HUGE_EXPONENT);
    }
    power += sign * exponent;
    end = at;
    return at > start;
  }

  /** Appends the run of digits at {@code from} to the significand, and returns its end. */
  private int appendDigits(byte[] bytes, int from, int to) {
    int at = from;
    long number = significand;
    int count;
    do {
      long values = Words.getPadded(bytes, at) ^ ('0' * ONES);
      count = Math.min(Words.firstMarked(markAboveNine(values)), to - at);
      number = number * POWERS_OF_TEN[count] + join(values, count);
      at += count;
    } while (count == Long.BYTES);
    significand = number;
    return at;
  }

  /** The number whose digits are the lowest {@code count} bytes of a word, from none to all. */
  static long join(long values, int count) {
    // Java shifts by 63 bits at most, so the other bytes leave in two halves.
    int half = (Long.BYTES - count) * (Byte.SIZE / 2);
    long pairs = Digits.pairs(values << half << half) & 0x00FF_00FF_00FF_00FFL;
    long fours = (pairs * 100 + (pairs >>> 16)) & 0x0000_FFFF_0000_FFFFL;
    return (fours * 10_000 + (fours >>> 32)) & 0xFFFF_FFFFL;
  }

  int digit(byte[] bytes, int index) {
    return bytes[firstDigitAt + index + (index < integerDigits ? 0 : 1)] - '0';
  }

  /** The number that the digits {@code [from, to)} spell: at most {@link #LONG_DIGITS} of them. */
  long digits(byte[] bytes, int from, int to) {
    long number = 0;
    for (int index = from; index < to; index++) {
      number = number * 10 + digit(bytes, index);
    }
    return number;
  }

  /** How many of the first digits are 0, which may be all. */
  int leadingZeros(byte[] bytes) {
    int zeros = 0;
    while (zeros < digitCount && digit(bytes, zeros) == 0) {
      zeros++;
    }
    return zeros;
  }

  /** How many of the last digits are 0, which may be all. */
  int trailingZeros(byte[] bytes) {
    int zeros = 0;
    while (zeros < digitCount && digit(bytes, digitCount - 1 - zeros) == 0) {
      zeros++;
    }
    return zeros;
  }
}
