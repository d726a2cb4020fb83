package dev.bellows.kernels.internal.json;

import dev.bellows.kernels.internal.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A few bytes that stood at some place in an earlier document, and are expected there again. */
class Spelling {
  static final int LONGEST = 96;

  private static final int IN_WORDS = 3 * Long.BYTES;

  int length;

  /** No word is 1 under a mask of 0, so it stands nowhere until it is set. */
  private long first = 1;

  private long firstMask;
  private long second;
  private long secondMask;
  private long third;
  private long thirdMask;
  private byte @Nullable [] rest;

  /** Takes up to {@link #LONGEST} bytes. */
  final void set(byte[] bytes, int from, int to) {
    length = to - from;
    firstMask = maskOf(length);
    secondMask = maskOf(length - Long.BYTES);
    thirdMask = maskOf(length - 2 * Long.BYTES);
    first = Words.getPadded(bytes, from) & firstMask;
    second = Words.getPadded(bytes, from + Long.BYTES) & secondMask;
    third = Words.getPadded(bytes, from + 2 * Long.BYTES) & thirdMask;
    if (length > IN_WORDS) {
      rest = rest == null ? new byte[LONGEST - IN_WORDS] : rest;
      System.arraycopy(bytes, from + IN_WORDS, rest, 0, length - IN_WORDS);
    }
  }

  /** It may reach beyond the row, which the caller has to check. */
  final boolean standsAt(byte[] bytes, int at) {
    if (at > bytes.length - IN_WORDS) {
      return standsNearTheEnd(bytes, at);
    }
    return (Words.get(bytes, at) & firstMask) == first
        && (Words.get(bytes, at + Long.BYTES) & secondMask) == second
        && (length <= 2 * Long.BYTES
            || ((Words.get(bytes, at + 2 * Long.BYTES) & thirdMask) == third
                && restStandsAt(bytes, at)));
  }

  private boolean standsNearTheEnd(byte[] bytes, int at) {
    return length <= bytes.length - at
        && (Words.getPadded(bytes, at) & firstMask) == first
        && (Words.getPadded(bytes, at + Long.BYTES) & secondMask) == second
        && (Words.getPadded(bytes, at + 2 * Long.BYTES) & thirdMask) == third;
  }

  private boolean restStandsAt(byte[] bytes, int at) {
    return length <= IN_WORDS
        || (length <= bytes.length - at
            && Arrays.equals(rest, 0, length - IN_WORDS, bytes, at + IN_WORDS, at + length));
  }

  /** The place of some bytes in a table whose size is a power of two. */
  static int bucketOf(byte[] bytes, int from, int to, int buckets) {
    long hash = 0;
    for (int at = from; at < to; at += Long.BYTES) {
      hash =
          (Long.rotateLeft(hash, 29) ^ (Words.getPadded(bytes, at) & maskOf(to - at)))
              * 0x9E3779B97F4A7C15L;
    }
    return (int) (hash >>> Long.numberOfLeadingZeros(buckets - 1L));
  }

  /** The lowest bytes of a word, from none to all. */
  private static long maskOf(int bytes) {
    return bytes >= Long.BYTES ? -1 : ~(-1L << (Byte.SIZE * Math.max(0, bytes)));
  }
}
