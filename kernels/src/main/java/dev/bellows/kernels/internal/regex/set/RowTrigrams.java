package dev.bellows.kernels.internal.regex.set;

import java.util.Arrays;

/**
 * The runs of three bytes that a row holds, whatever their ASCII case, as a Bloom filter. Loading a
 * row costs about as much as scanning it for five patterns. After that, {@link RequiredTrigrams}
 * turn it away without reading it.
 */
public final class RowTrigrams {
  /** A longer row would set too many bits. */
  public static final int LONGEST_ROW = 1024;

  static final int GRAM_BYTES = 3;

  private static final int HASH_BITS = 12;
  private static final int CASE_BITS = 0x20_2020;
  private static final int MIX = 0x9E37_79B1;

  private final long[] bits = new long[(1 << HASH_BITS) / Long.SIZE];

  public void load(byte[] bytes, int from, int to) {
    Arrays.fill(bits, 0);
    int gram = 0;
    for (int at = from; at < to; at++) {
      gram = gram << Byte.SIZE | (bytes[at] & 0xFF);
      int hash = hash(gram);
      bits[hash >>> 6] |= 1L << hash;
    }
  }

  /** The hash of the gram that starts at {@code at}. */
  static int hash(byte[] bytes, int at) {
    return hash((bytes[at] & 0xFF) << 16 | (bytes[at + 1] & 0xFF) << 8 | (bytes[at + 2] & 0xFF));
  }

  /** The lowest bit says whether the row may hold a gram with this hash. */
  long bit(int hash) {
    return bits[hash >>> 6] >>> hash;
  }

  /** Only the low three bytes count. */
  private static int hash(int gram) {
    return (((gram | CASE_BITS) & 0xFF_FFFF) * MIX) >>> (Integer.SIZE - HASH_BITS);
  }
}
