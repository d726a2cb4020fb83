package dev.bellows.kernels.internal.timestamp.print;

import dev.bellows.kernels.internal.Words;

/** The end of a timestamp's cast: a point and digits with no zero at the end, or nothing. */
final class ShortFraction {
  static final int MAX_LENGTH = 7;

  private static final long POINT_AND_ZEROS = (('0' * Words.ONES) << Byte.SIZE) | '.';

  private ShortFraction() {}

  /** Overwrites a whole word, and returns the index after the fraction. */
  static int write(int micros, byte[] out, int at) {
    long digits = sixDigits(micros) << Byte.SIZE;
    Words.set(out, at, digits | POINT_AND_ZEROS);
    return at + Long.BYTES - Long.numberOfLeadingZeros(digits) / Byte.SIZE;
  }

  /** A byte of 0 to 9 for each digit, the first one lowest. */
  private static long sixDigits(int micros) {
    long pairs =
        (micros / 10_000) | (long) (micros / 100 % 100) << 16 | (long) (micros % 100) << 32;
    // Below 100, multiplying by 103 / 1024 divides by 10.
    long tens = ((pairs * 103) >>> 10) & 0x000F_000F_000FL;
    return tens | (pairs - tens * 10) << Byte.SIZE;
  }
}
