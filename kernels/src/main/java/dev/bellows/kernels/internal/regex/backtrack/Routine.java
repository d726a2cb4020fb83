package dev.bellows.kernels.internal.regex.backtrack;

import dev.bellows.kernels.internal.Words;

/**
 * Runs the instructions of a pattern, of a {@linkplain Partition part} of a long one, or of the
 * body of a look-around or atomic group.
 */
abstract class Routine {
  static final int FAILED = -1;

  /** The end of the first match from {@code at}, or {@link #FAILED}. It leaves no frame behind. */
  abstract int run(Backtracker state, byte[] row, int at, int to);

  static boolean hasLiteral(byte[] row, int at, int to, int length, long value, long mask) {
    return to - at >= length
        && ((length == 1 ? row[at] : Words.getPadded(row, at)) & mask) == value;
  }

  static boolean lacks(byte[] row, int at, int to, boolean[] bytes) {
    return at < to && !bytes[row[at] & 0xFF];
  }
}
