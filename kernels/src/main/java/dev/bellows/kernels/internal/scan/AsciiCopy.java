package dev.bellows.kernels.internal.scan;

import dev.bellows.kernels.internal.Words;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Copies a run of ASCII, and changes the case of some letters on the way. Its scanners are {@link
 * CopyingScanner}s. Each range is ASCII and has no fold, or is null for none.
 *
 * @param flips the bytes whose case changes, unless they follow a space
 * @param flipsAfterSpace those whose case changes if they do
 * @param stops those that end the run, as any byte outside ASCII does
 */
public record AsciiCopy(
    @Nullable ByteRange flips, @Nullable ByteRange flipsAfterSpace, @Nullable ByteRange stops)
    implements Needle {
  @Override
  public String name() {
    return "ascii copy";
  }

  @Override
  public CopyingScanner onWords() {
    return new OnWords(this, Long.BYTES);
  }

  private static final class OnWords extends CopyingScanner {
    private static final ByteRange.WordTest SPACE = new ByteRange(' ', ' ', 0).wordTest();

    /** Moves a byte's top bit to its case bit. */
    private static final int TO_CASE_BIT = 2;

    private final ByteRange.WordTest flips;
    private final ByteRange.@Nullable WordTest flipsAfterSpace;
    private final ByteRange.@Nullable WordTest stops;

    /** With a constant, C2 gives the loop a prologue, which would cost more than its rounds. */
    private final int step;

    OnWords(AsciiCopy needle, int step) {
      flips = testOf(needle.flips);
      flipsAfterSpace =
          Objects.equals(needle.flips, needle.flipsAfterSpace)
              ? null
              : testOf(needle.flipsAfterSpace);
      stops = needle.stops == null ? null : needle.stops.wordTest();
      this.step = step;
    }

    private static ByteRange.WordTest testOf(@Nullable ByteRange range) {
      return range == null ? ByteRange.WordTest.NONE : range.wordTest();
    }

    @Override
    public int copy(
        byte[] bytes, int from, int to, boolean afterSpace, byte @Nullable [] target, int shift) {
      int plain = from;
      if (target != null && flipsAfterSpace == null && stops == null) {
        plain = flipPlainWords(bytes, from, to, target, shift);
      }
      long before = afterSpace ? ' ' : 0;
      for (int at = plain; at < to; at += step) {
        long word = Words.getPadded(bytes, at);
        if (target != null) {
          Words.set(target, at + shift, word ^ (markFlips(word, before) >>> TO_CASE_BIT));
          before = word >>> (Long.SIZE - Byte.SIZE);
        }
        long marks = (word & Words.TOP_BITS) | (stops == null ? 0 : stops.mark(word));
        if (marks != 0) {
          return Math.min(to, at + Words.firstMarked(marks));
        }
      }
      return to;
    }

    /** The usual case in a loop of its own: it takes two words at a time, while both are ASCII. */
    private int flipPlainWords(byte[] bytes, int from, int to, byte[] target, int shift) {
      long reach = flips.reachLow();
      long pass = flips.passHigh();
      int at = from;
      for (; at <= to - 2 * Long.BYTES; at += 2 * step) {
        long one = Words.get(bytes, at);
        long two = Words.get(bytes, at + Long.BYTES);
        if (((one | two) & Words.TOP_BITS) != 0) {
          break;
        }
        Words.set(target, at + shift, flip(one, reach, pass));
        Words.set(target, at + shift + Long.BYTES, flip(two, reach, pass));
      }
      return at;
    }

    private static long flip(long ascii, long reach, long pass) {
      return ascii ^ ((((ascii + reach) ^ (ascii + pass)) & Words.TOP_BITS) >>> TO_CASE_BIT);
    }

    private long markFlips(long word, long byteBefore) {
      if (flipsAfterSpace == null) {
        return flips.mark(word);
      }
      long afterSpace = SPACE.mark(word << Byte.SIZE | byteBefore);
      return (flips.mark(word) & ~afterSpace) | (flipsAfterSpace.mark(word) & afterSpace);
    }
  }
}
