package dev.bellows.kernels.internal.regex.backtrack;

import dev.bellows.kernels.internal.Allowance;
import java.util.Arrays;

/**
 * The memo of a bit-state backtracker, as in RE2: one bit for each choice of a program at each
 * position of a row. A choice that is reached a second time has failed there before, so it is
 * skipped. The direct program uses it too, for the iterations of loops that have failed.
 */
final class BitState {
  private static final long MOST_BITS = 1L << 28;
  private static final long[] NO_BITS = {};

  private final Allowance scratch;
  private long[] bits = NO_BITS;
  private int choices;
  private int from;

  BitState(Allowance scratch) {
    this.scratch = scratch;
  }

  /** Clears it for a row. False if that would take too much memory. */
  boolean reset(int choiceCount, int rowFrom, int rowTo) {
    long count = choiceCount * (rowTo - rowFrom + 1L);
    if (count > MOST_BITS) {
      return false;
    }
    int words = (int) (count / Long.SIZE) + 1;
    if (bits.length < words) {
      if (!scratch.take((long) Long.BYTES * (words - bits.length))) {
        return false;
      }
      bits = new long[words];
    } else {
      Arrays.fill(bits, 0, words, 0);
    }
    choices = choiceCount;
    from = rowFrom;
    return true;
  }

  boolean has(int choice, int at) {
    int bit = (at - from) * choices + choice;
    return (bits[bit / Long.SIZE] & 1L << bit) != 0;
  }

  /** Whether this is the first visit. */
  boolean add(int choice, int at) {
    int bit = (at - from) * choices + choice;
    long before = bits[bit / Long.SIZE];
    bits[bit / Long.SIZE] = before | 1L << bit;
    return (before & 1L << bit) == 0;
  }

  /**
   * Clears the position at which a match ended. The choices reached there did not fail, so the next
   * search has to be able to try them again.
   */
  void forget(int at) {
    for (int bit = (at - from) * choices; bit < (at - from + 1) * choices; bit++) {
      bits[bit / Long.SIZE] &= ~(1L << bit);
    }
  }

  void release() {
    bits = NO_BITS;
  }
}
