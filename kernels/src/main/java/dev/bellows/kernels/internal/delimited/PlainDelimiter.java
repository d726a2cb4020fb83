package dev.bellows.kernels.internal.delimited;

import dev.bellows.kernels.internal.Words;
import java.util.Arrays;

/**
 * Finds a delimiter that is plain text, eight bytes at a time. Occurrences are taken from the left
 * and do not overlap, so {@code aa} stands once in {@code aaa}.
 */
public final class PlainDelimiter {
  /** The most bytes of a delimiter. It bounds the work at each place of a row. */
  static final int LONGEST = 64;

  static final int TOO_FEW = -1;

  private final byte[] text;
  private final long firstByteEverywhere;

  /**
   * @param text at least one byte
   */
  PlainDelimiter(byte[] text) {
    this.text = text;
    firstByteEverywhere = Words.ONES * (text[0] & 0xFF);
  }

  public static PlainDelimiter ofAscii(char character) {
    return new PlainDelimiter(new byte[] {(byte) character});
  }

  int length() {
    return text.length;
  }

  /** Where the first occurrence starts, or else {@code to}. */
  public int find(byte[] bytes, int from, int to) {
    int at = findFirstByte(bytes, from, to);
    if (text.length == 1) {
      return at;
    }
    for (; to - at >= text.length; at = findFirstByte(bytes, at + 1, to)) {
      if (Arrays.equals(bytes, at, at + text.length, text, 0, text.length)) {
        return at;
      }
    }
    return to;
  }

  /** The position after this many occurrences, or {@link #TOO_FEW}. */
  int skip(byte[] bytes, int from, int to, int occurrences) {
    if (text.length == 1 && occurrences > 0) {
      return skipSingleBytes(bytes, from, to, occurrences);
    }
    int at = from;
    for (int left = occurrences; left > 0; left--) {
      at = find(bytes, at, to);
      if (at == to) {
        return TOO_FEW;
      }
      at += text.length;
    }
    return at;
  }

  /** Where the piece starts that is this many from the end, from 1, or {@link #TOO_FEW}. */
  int startFromEnd(byte[] bytes, int from, int to, int pieces) {
    if (text.length == 1) {
      return startFromEndOfSingleBytes(bytes, from, to, pieces);
    }
    // A longer delimiter may overlap itself, so a search from the right could find other places.
    int before = 1 - pieces;
    for (int at = find(bytes, from, to); at < to; at = find(bytes, at + text.length, to)) {
      before++;
    }
    return before < 0 ? TOO_FEW : skip(bytes, from, to, before);
  }

  private int startFromEndOfSingleBytes(byte[] bytes, int from, int to, int pieces) {
    int left = pieces;
    for (int end = to; end > from; end -= Long.BYTES) {
      int at = Math.max(from, end - Long.BYTES);
      long marks = markFirstByte(bytes, at) & bytesBefore(end - at);
      int found = Long.bitCount(marks);
      if (found >= left) {
        return at + indexOfMark(marks, found - left) + 1;
      }
      left -= found;
    }
    return left == 1 ? from : TOO_FEW;
  }

  private int skipSingleBytes(byte[] bytes, int from, int to, int occurrences) {
    int left = occurrences;
    for (int at = from; at < to; at += Long.BYTES) {
      long marks = markFirstByte(bytes, at);
      int found = Long.bitCount(marks);
      if (found >= left) {
        int last = at + indexOfMark(marks, left - 1);
        return last < to ? last + 1 : TOO_FEW;
      }
      left -= found;
    }
    return TOO_FEW;
  }

  private int findFirstByte(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at += Long.BYTES) {
      long marks = markFirstByte(bytes, at);
      if (marks != 0) {
        return Math.min(to, at + Words.firstMarked(marks));
      }
    }
    return to;
  }

  /** Sets the top bit of just those bytes of a word that equal the delimiter's first. */
  private long markFirstByte(byte[] bytes, int at) {
    long difference = Words.getPadded(bytes, at) ^ firstByteEverywhere;
    return ~(((difference & ~Words.TOP_BITS) + ~Words.TOP_BITS) | difference) & Words.TOP_BITS;
  }

  /** The index of the marked byte that has this many marked bytes before it. */
  private static int indexOfMark(long marks, int before) {
    long rest = marks;
    for (int i = 0; i < before; i++) {
      rest &= rest - 1;
    }
    return Words.firstMarked(rest);
  }

  /** A mask of a word's first bytes: all eight if {@code count}, which is positive, is more. */
  static long bytesBefore(int count) {
    return -1L >>> (Byte.SIZE * (Long.BYTES - Math.min(count, Long.BYTES)));
  }
}
