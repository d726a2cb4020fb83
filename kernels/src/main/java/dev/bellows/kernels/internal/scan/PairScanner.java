package dev.bellows.kernels.internal.scan;

import dev.bellows.kernels.internal.Words;

/** Tests a {@link BytePair} at eight positions at a time. */
final class PairScanner extends Scanner {
  private final ByteRange.WordTest first;
  private final ByteRange.WordTest second;
  private final int firstOffset;
  private final int secondOffset;
  private final int length;

  // A looser test that takes half the work: the bits that are the same all through each range.
  private final long firstMask;
  private final long firstBits;
  private final long secondMask;
  private final long secondBits;

  PairScanner(BytePair pair) {
    first = pair.first().wordTest();
    second = pair.second().wordTest();
    firstOffset = pair.firstOffset();
    secondOffset = pair.secondOffset();
    length = pair.length();
    firstMask = Words.ONES * pair.first().fixedBits();
    firstBits = Words.ONES * pair.first().low();
    secondMask = Words.ONES * pair.second().fixedBits();
    secondBits = Words.ONES * pair.second().low();
  }

  @Override
  public int find(byte[] bytes, int from, int to) {
    int last = to - length;
    int lastWhole = Math.min(last, bytes.length - length - Long.BYTES);
    for (int at = from; ; at += Long.BYTES) {
      at = skip(bytes, at, lastWhole);
      if (at > last) {
        return NONE;
      }
      long marks =
          first.mark(Words.getPadded(bytes, at + firstOffset))
              & second.mark(Words.getPadded(bytes, at + secondOffset));
      if (marks != 0) {
        int found = at + Words.firstMarked(marks);
        return found <= last ? found : NONE;
      }
    }
  }

  /** Passes the words in which the looser test finds nothing. */
  private int skip(byte[] bytes, int from, int last) {
    int at = from;
    for (; at <= last; at += Long.BYTES) {
      long differences =
          ((Words.get(bytes, at + firstOffset) ^ firstBits) & firstMask)
              | ((Words.get(bytes, at + secondOffset) ^ secondBits) & secondMask);
      if (Words.hasZeroByte(differences)) {
        break;
      }
    }
    return at;
  }
}
