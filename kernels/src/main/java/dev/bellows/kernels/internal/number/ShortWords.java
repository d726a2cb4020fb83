package dev.bellows.kernels.internal.number;

import static dev.bellows.kernels.internal.Words.ONES;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.bellows.kernels.internal.Words;

/** Text of one to eight bytes as a {@code long}, so that one comparison recognises a word. */
final class ShortWords {
  private ShortWords() {}

  static long of(String ascii) {
    return of(ascii.getBytes(US_ASCII), 0, ascii.length());
  }

  static long of(byte[] bytes, int from, int to) {
    return Words.getPadded(bytes, from) & mask(to - from);
  }

  /**
   * The text with its letters in lower case. Of the other bytes, none becomes a letter, and only a
   * control character becomes a digit.
   */
  static long lowered(byte[] bytes, int from, int to) {
    return (Words.getPadded(bytes, from) | (0x20 * ONES)) & mask(to - from);
  }

  private static long mask(int length) {
    return -1L >>> (Long.SIZE - length * Byte.SIZE);
  }
}
