package dev.bellows.kernels.internal.scan;

import static dev.bellows.kernels.internal.Words.ONES;
import static dev.bellows.kernels.internal.Words.TOP_BITS;

import dev.bellows.kernels.internal.Words;

/**
 * A byte that ends the plain part of a JSON string: a quote, a backslash, a control character or
 * one beyond ASCII.
 */
public record StringStop() implements Needle {
  /** With this bit flipped, a quote comes right after the control characters. */
  public static final int QUOTE_FLIP = 0x02;

  public static final int AFTER_FLIPPED_QUOTE = ('"' ^ QUOTE_FLIP) + 1;

  /** Sets the top bit of the first such byte; bytes above it may be marked falsely. */
  public static long markFirst(long word) {
    return (((word ^ (QUOTE_FLIP * ONES)) - AFTER_FLIPPED_QUOTE * ONES)
            | ((word ^ ('\\' * ONES)) - ONES))
        & TOP_BITS;
  }

  /** The same without the bytes beyond ASCII, from which nothing is borrowed. */
  public static long markFirstInAscii(long word) {
    return markFirst(word) & ~word;
  }

  @Override
  public String name() {
    return "string stop";
  }

  @Override
  public Scanner onWords() {
    return new OnWords(Long.BYTES);
  }

  private static final class OnWords extends Scanner {
    private final int step;

    OnWords(int step) {
      this.step = step;
    }

    @Override
    public int find(byte[] bytes, int from, int to) {
      // Without a constant step, C2 gives the loop no prologue, which would cost more than its
      // rounds.
      for (int at = from; at < to; at += step) {
        long marks = markFirst(Words.getPadded(bytes, at));
        if (marks != 0) {
          int stop = at + Words.firstMarked(marks);
          return stop < to ? stop : NONE;
        }
      }
      return NONE;
    }
  }
}
