package dev.bellows.kernels.internal.number;

/** A number from 0 to below 2^127 that changes in place. It holds any 38 digits. */
final class Magnitude {
  long upper;
  long lower;

  void set(long number) {
    upper = 0;
    lower = number;
  }

  /** Multiplies by ten to the {@code count}, at most 18, and adds digits that are not negative. */
  void append(int count, long digits) {
    long factor = Numeral.tenTo(count);
    long product = lower * factor;
    upper = upper * factor + unsignedMultiplyHigh(lower, factor);
    lower = product + digits;
    upper += Long.compareUnsigned(lower, product) < 0 ? 1 : 0;
  }

  void appendZeros(int count) {
    for (int left = count; left > 0; left -= Numeral.LONG_DIGITS) {
      append(Math.min(left, Numeral.LONG_DIGITS), 0);
    }
  }

  void increment() {
    append(0, 1);
  }

  boolean isBelow(Magnitude other) {
    return upper == other.upper
        ? Long.compareUnsigned(lower, other.lower) < 0
        : upper < other.upper;
  }

  /** The upper half of the product of an unsigned number and a positive one. */
  private static long unsignedMultiplyHigh(long unsigned, long positive) {
    return Math.multiplyHigh(unsigned, positive) + ((unsigned >> 63) & positive);
  }
}
