package dev.bellows.kernels.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads and writes eight bytes as one {@code long}, the first byte lowest. */
public final class Words {
  public static final long ONES = 0x0101_0101_0101_0101L;
  public static final long TOP_BITS = 0x8080_8080_8080_8080L;

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Words() {}

  /** The word at {@code at}, which must lie wholly in the array. */
  public static long get(byte[] bytes, int at) {
    return (long) LONGS.get(bytes, at);
  }

  public static void set(byte[] bytes, int at, long word) {
    LONGS.set(bytes, at, word);
  }

  /** The word at {@code at}, with zeros for the bytes past the end of the array. */
  public static long getPadded(byte[] bytes, int at) {
    return at <= bytes.length - Long.BYTES ? get(bytes, at) : getNearEnd(bytes, at);
  }

  private static long getNearEnd(byte[] bytes, int at) {
    int last = bytes.length - Long.BYTES;
    if (last >= 0 && at < bytes.length) {
      return get(bytes, last) >>> (Byte.SIZE * (at - last));
    }
    long word = 0;
    for (int i = bytes.length - 1; i >= at; i--) {
      word = word << Byte.SIZE | (bytes[i] & 0xFF);
    }
    return word;
  }

  public static boolean hasZeroByte(long word) {
    return markFirst(word, 0) != 0;
  }

  /** Sets the top bit of the first byte that is no digit; bytes above it may be marked falsely. */
  public static long markFirstNonDigit(long word) {
    return markAboveNine(word ^ ('0' * ONES));
  }

  /**
   * Sets the top bit of each byte above 9. Those after a byte beyond ASCII may be marked falsely.
   */
  public static long markAboveNine(long values) {
    return ((values + (0x80 - 10) * ONES) | values) & TOP_BITS;
  }

  /**
   * Sets the top bit of the first byte that is {@code value}; those above may be marked falsely.
   */
  public static long markFirst(long word, int value) {
    long others = word ^ (value * ONES);
    return (others - ONES) & ~others & TOP_BITS;
  }

  /** The index of the first byte that has a bit set, or 8. */
  public static int firstMarked(long marks) {
    return Long.numberOfTrailingZeros(marks) >>> 3;
  }

  /** Gathers the top bit of each byte into one byte. No other bit may be set. */
  public static long gatherMarks(long marks) {
    return (marks * 0x0002_0408_1020_4081L) >>> 56;
  }
}
