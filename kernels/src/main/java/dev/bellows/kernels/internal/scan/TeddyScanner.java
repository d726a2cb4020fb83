package dev.bellows.kernels.internal.scan;

import dev.bellows.kernels.internal.Words;

/**
 * Tests {@link Teddy} by shift-or, four bytes a step.
 *
 * <p>Byte {@code p} of the state has a zero for each bucket that accepts the last {@code p + 1}
 * bytes read. The three bytes above the last place reject nothing, so a hit stays in view until the
 * step ends.
 */
final class TeddyScanner extends Scanner {
  private static final int STEP = 4;

  private final long[] rejections;
  private final int lastPlace;
  private final int offset;
  private final int length;

  TeddyScanner(Teddy teddy) {
    lastPlace = teddy.width() - 1;
    offset = teddy.offset();
    length = teddy.length();
    rejections = teddy.acceptance();
    long places = ~(-1L << (Byte.SIZE * teddy.width()));
    for (int value = 0; value < rejections.length; value++) {
      rejections[value] = ~rejections[value] & places;
    }
  }

  @Override
  public int find(byte[] bytes, int from, int to) {
    long[] table = rejections;
    long hitBytes = 0xFFFF_FFFFL << (Byte.SIZE * lastPlace);
    int lastRead = to - length + offset + lastPlace;
    long state = -1;
    for (int at = from + offset; at <= lastRead; at += STEP) {
      int four = (int) Words.getPadded(bytes, at);
      long step =
          (table[four & 0xFF] << 24 | table[four >>> 8 & 0xFF] << 16)
              | (table[four >>> 16 & 0xFF] << 8 | table[four >>> 24]);
      state = state << 32 | step;
      long hits = ~state & hitBytes;
      if (hits != 0) {
        int bytesRead = 7 - (Long.numberOfLeadingZeros(hits) >>> 3);
        int found = at + STEP - 1 - bytesRead - offset;
        return found <= to - length ? found : NONE;
      }
    }
    return NONE;
  }
}
