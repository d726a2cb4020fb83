package dev.bellows.kernels.internal.scan;

import static dev.bellows.kernels.internal.Words.ONES;
import static dev.bellows.kernels.internal.Words.TOP_BITS;

import dev.bellows.kernels.internal.Words;

/**
 * Any of three ASCII bytes, which need not differ: those that give a CSV line its structure, or
 * those that end a line. Its scanners are {@link BlockScanner}s.
 */
public record AnyByte(byte first, byte second, byte third) implements Needle {
  @Override
  public String name() {
    return "any byte";
  }

  @Override
  public BlockScanner onWords() {
    return new OnWords(this, Long.BYTES);
  }

  private static final class OnWords extends BlockScanner {
    private static final long LOW_BITS = ~TOP_BITS;

    private final long first;
    private final long second;
    private final long third;

    /** With a constant, C2 gives each loop a prologue, which would cost more than its rounds. */
    private final int step;

    OnWords(AnyByte needle, int step) {
      first = needle.first * ONES;
      second = needle.second * ONES;
      third = needle.third * ONES;
      this.step = step;
    }

    @Override
    public int find(byte[] bytes, int from, int to) {
      for (int at = from; at < to; at += step) {
        long marks = markEach(Words.getPadded(bytes, at));
        if (marks != 0) {
          int found = at + Words.firstMarked(marks);
          return found < to ? found : NONE;
        }
      }
      return NONE;
    }

    @Override
    public long mark(byte[] bytes, int block, int to) {
      int length = Math.min(to - block, BLOCK_BYTES);
      long marks = 0;
      for (int i = 0; i < length; i += step) {
        marks |= Words.gatherMarks(markEach(Words.getPadded(bytes, block + i))) << i;
      }
      return lowestBits(marks, length);
    }

    /** Sets the top bit of each sought byte, and of no other: any difference carries into it. */
    private long markEach(long word) {
      long low = word & LOW_BITS;
      long others =
          ((low ^ first) + LOW_BITS) & ((low ^ second) + LOW_BITS) & ((low ^ third) + LOW_BITS);
      return ~(others | word) & TOP_BITS;
    }
  }
}
