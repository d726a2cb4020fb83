package dev.bellows.kernels.internal.number;

import static dev.bellows.kernels.internal.Words.ONES;

import dev.bellows.kernels.internal.Words;

/**
 * Reads a field that is just digits, perhaps with a minus before them and a point before the last,
 * in at most 16 bytes. {@code 007}, {@code -73.461396} and {@code .5} qualify; {@code +1}, {@code
 * 1.}, {@code 1e3} and {@code -0} do not, nor does one with exactly eight digits after its point.
 *
 * <p>The field's length is known, so no branch depends on the place of its point.
 */
public final class FieldNumber extends ExactNumber {
  private static final int POINT = '.' ^ '0';

  /** What {@link #join} gives for bytes that do not qualify. */
  private static final long NONE = -1;

  /** Whether a field of up to eight bytes qualifies. It is small, so that the JIT inlines it. */
  public boolean readShort(byte[] bytes, int from, int to) {
    if (from == to || to - from > Long.BYTES) {
      return false;
    }
    long word = Words.getPadded(bytes, from);
    long minus = minusOf(word);
    long values = firstValues(word, minus, to - from);
    long point = Words.markAboveNine(values);
    fractionDigits = bytesAfter(point);
    return keep(join(values, point), minus);
  }

  /** The same without reading it, and true of {@code -0} too. */
  public static boolean isShort(byte[] bytes, int from, int to) {
    if (from == to || to - from > Long.BYTES) {
      return false;
    }
    long word = Words.getPadded(bytes, from);
    long values = firstValues(word, minusOf(word), to - from);
    return isPlain(values, Words.markAboveNine(values)) && bytes[to - 1] != '-';
  }

  /** Whether a field of any length qualifies. */
  public boolean read(byte[] bytes, int from, int to) {
    int highLength = to - from - Long.BYTES;
    if (highLength <= 0 || highLength > Long.BYTES) {
      return readShort(bytes, from, to);
    }
    long word = Words.get(bytes, from);
    long minus = minusOf(word);
    long high = firstValues(word, minus, highLength);
    long low = Words.get(bytes, to - Long.BYTES) ^ ('0' * ONES);
    long highPoint = Words.markAboveNine(high);
    long lowPoint = Words.markAboveNine(low);
    fractionDigits = highPoint == 0 ? bytesAfter(lowPoint) : bytesAfter(highPoint) + Long.BYTES;
    long highDigits = join(high, highPoint);
    long lowDigits = join(low, lowPoint);
    return (highPoint == 0 || lowPoint == 0)
        && (highDigits | lowDigits) >= 0
        && keep(highDigits * (lowPoint == 0 ? 100_000_000 : 10_000_000) + lowDigits, minus);
  }

  private boolean keep(long magnitude, long minus) {
    digits = (magnitude ^ minus) - minus;
    return magnitude + minus >= 0;
  }

  /** All ones if the word starts with a minus, and otherwise 0. */
  private static long minusOf(long word) {
    return (((word & 0xFF) ^ '-') - 1) >> 63;
  }

  /** The values of a word's first bytes, moved to its end. A minus and all before it become 0. */
  private static long firstValues(long word, long minus, int count) {
    return (word ^ ('0' * ONES) ^ (minus & ('-' ^ '0'))) << (Long.SIZE - count * Byte.SIZE);
  }

  /**
   * Whether all values are digits, but for one point that is not the last.
   *
   * @param point marks those that are no digits
   */
  private static boolean isPlain(long values, long point) {
    long lowBit = point >>> 7;
    return point >= 0 && (point & (point - 1)) == 0 && (values & (lowBit * 0xFF)) == lowBit * POINT;
  }

  /** The number that the values spell, or {@link #NONE}. */
  private static long join(long values, long point) {
    if (!isPlain(values, point)) {
      return NONE;
    }
    // The digits before the point move up, into its place.
    long upToPoint = (point << 1) - Long.bitCount(point);
    return Numeral.join((values & ~upToPoint) | ((values << Byte.SIZE) & upToPoint), Long.BYTES);
  }

  private static int bytesAfter(long point) {
    return (Long.numberOfLeadingZeros(point) >>> 3) & (Long.BYTES - 1);
  }
}
