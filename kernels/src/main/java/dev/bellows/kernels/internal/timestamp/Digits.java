package dev.bellows.kernels.internal.timestamp;

import static dev.bellows.kernels.internal.Words.TOP_BITS;

import dev.bellows.kernels.internal.Words;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * ASCII digits, one at a time and in 8-byte words. The first byte of the text is the lowest byte of
 * a word.
 */
public final class Digits {
  private static final VarHandle PAIR =
      MethodHandles.byteArrayViewVarHandle(char[].class, ByteOrder.LITTLE_ENDIAN);

  private static final long ZEROS = 0x3030303030303030L;
  private static final long DIGIT_SLACK = 0x7676767676767676L;

  private Digits() {}

  public static boolean isDigit(int b) {
    return (char) (b - '0') <= 9;
  }

  public static boolean isSign(int b) {
    return ((b - '+') & ~2) == 0;
  }

  /** 1 for a plus and -1 for a minus, whose codes lie on either side of the comma's. */
  public static int signum(int sign) {
    return ',' - sign;
  }

  /** The index after the run of digits that starts at {@code from}. */
  public static int skip(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && isDigit(bytes[at])) {
      at++;
    }
    return at;
  }

  /** The number that two bytes spell, or -1. */
  public static int two(byte[] bytes, int at) {
    int tens = bytes[at] - '0';
    int ones = bytes[at + 1] - '0';
    return (tens | ones | (9 - tens) | (9 - ones)) < 0 ? -1 : tens * 10 + ones;
  }

  public static long twoBytes(byte[] bytes, int at) {
    return (char) PAIR.get(bytes, at);
  }

  /** The number that a run of digits spells. */
  public static long value(byte[] bytes, int from, int to) {
    long value = 0;
    for (int at = from; at < to; at++) {
      value = value * 10 + bytes[at] - '0';
    }
    return value;
  }

  /**
   * The word at {@code at} with zeros from {@code to} on. Needs {@code at < to} and {@code to >=
   * 8}.
   */
  public static long clippedWord(byte[] bytes, int at, int to) {
    int start = Math.min(at, to - 8);
    return Words.get(bytes, start) >>> ((at - start) * 8);
  }

  /** The word with each digit replaced by the digit 0. */
  public static long zeroed(long word) {
    long values = word ^ ZEROS;
    long digits = ~(((values & ~TOP_BITS) + DIGIT_SLACK) | values) & TOP_BITS;
    return word & ~((digits >>> 3) - (digits >>> 7));
  }

  /**
   * A word to XOR text with, so that digits become their values and separators become zero.
   *
   * @param shape up to eight characters: {@code 0} for a digit, any other for itself
   */
  static long template(String shape) {
    long template = 0;
    for (int i = 0; i < shape.length(); i++) {
      template |= (long) shape.charAt(i) << (i * 8);
    }
    return template;
  }

  /**
   * A word to add to text that was XORed with the {@link #template}, so that a byte reaches 128
   * exactly if it does not fit the shape.
   */
  static long slack(String shape) {
    long slack = 0;
    for (int i = 0; i < shape.length(); i++) {
      slack |= (shape.charAt(i) == '0' ? 0x76L : 0x7FL) << (i * 8);
    }
    return slack;
  }

  /**
   * Zero if all {@code values} fit; otherwise the lowest bit marks the first byte that does not.
   */
  static long misfits(long values, long slack) {
    return ((values + slack) | values) & TOP_BITS;
  }

  /** Turns each byte into the two-digit number that starts there. All values must be 0 to 9. */
  public static long pairs(long values) {
    return values * 10 + (values >>> 8);
  }

  public static int byteAt(long word, int index) {
    return (int) (word >>> (index * 8)) & 0xFF;
  }

  /** How many digits a word starts with. */
  static int countLeading(long word) {
    return Long.numberOfTrailingZeros(misfits(word ^ ZEROS, DIGIT_SLACK)) >>> 3;
  }

  /** The microseconds of a fraction that consists of the first {@code digits} bytes of a word. */
  public static int micros(long word, int digits) {
    long pairs = pairs((word ^ ZEROS) & ~(-1L << (Math.min(digits, 6) * 8)));
    return byteAt(pairs, 0) * 10_000 + byteAt(pairs, 2) * 100 + byteAt(pairs, 4);
  }
}
