package dev.bellows.kernels.internal.timestamp.format;

import dev.bellows.kernels.internal.timestamp.Digits;

/**
 * Reads four numbers of up to two digits from fixed places in a row, into the even bytes of a word.
 *
 * <p>Each number takes a load of two bytes, which lie within any row of at least two. A lone digit
 * is the second of them, except at the start of the row. What a number has beyond its digits, such
 * as all of a month that is given by name, is a constant.
 */
final class FourNumbers {
  private static final long EVEN_BYTES = 0x00FF00FF00FF00FFL;

  private final int first;
  private final int second;
  private final int third;
  private final int fourth;
  private final long digitMask;
  private final long leadingDigitMask;
  private final long constants;

  private FourNumbers(Locator locator) {
    first = locator.places[0];
    second = locator.places[1];
    third = locator.places[2];
    fourth = locator.places[3];
    digitMask = locator.digitMask;
    leadingDigitMask = locator.leadingDigitMask;
    constants = locator.constants;
  }

  long read(byte[] bytes, int from) {
    long text =
        Digits.twoBytes(bytes, from + first)
            | (Digits.twoBytes(bytes, from + second) << 16)
            | (Digits.twoBytes(bytes, from + third) << 32)
            | (Digits.twoBytes(bytes, from + fourth) << 48);
    return (Digits.pairs(text & digitMask) & EVEN_BYTES) + (text & leadingDigitMask) + constants;
  }

  /** Takes the numbers, in order, from the row at {@code from}. */
  static final class Locator {
    private final byte[] bytes;
    private final int from;
    private final int[] places = new int[4];
    private int count;
    private long digitMask;
    private long leadingDigitMask;
    private long constants;

    Locator(byte[] bytes, int from) {
      this.bytes = bytes;
      this.from = from;
    }

    Locator add(Fields fields, int index, int absent) {
      return add(fields.start(index), fields.width(index), fields.get(index, absent));
    }

    /** Adds a number that has {@code value} in this row, and 0 to 2 digits at {@code start}. */
    Locator add(int start, int digits, long value) {
      int shift = 16 * count;
      if (digits == 1 && start == from) {
        leadingDigitMask |= 0x000FL << shift;
      } else if (digits > 0) {
        places[count] = start + digits - 2 - from;
        digitMask |= (digits == 1 ? 0x0F00L : 0x0F0FL) << shift;
      }
      constants |= (value - Digits.value(bytes, start, start + digits)) << shift;
      count++;
      return this;
    }

    FourNumbers build() {
      return new FourNumbers(this);
    }
  }
}
