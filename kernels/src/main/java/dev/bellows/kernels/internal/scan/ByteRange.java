package dev.bellows.kernels.internal.scan;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.kernels.internal.Words;
import java.util.Optional;

/**
 * The bytes that lie from {@code low} to {@code high} once the {@code fold} bits are set in them.
 * The range is all ASCII or has none.
 *
 * @param fold 0, or {@link #CASE_BIT} to take both cases of letters
 */
public record ByteRange(int low, int high, int fold) {
  public static final int CASE_BIT = 0x20;

  /** The narrowest range that holds the whole set, if there is one. */
  public static Optional<ByteRange> around(ByteSet set, int fold) {
    int low = 0xFF;
    int high = 0;
    for (int member : set.members()) {
      low = Math.min(low, member | fold);
      high = Math.max(high, member | fold);
    }
    boolean valid = low <= high && (low < 0x80) == (high < 0x80);
    return valid ? Optional.of(new ByteRange(low, high, fold)) : Optional.empty();
  }

  public ByteSet members() {
    ByteSet range = ByteSet.range(low, high);
    if (fold == 0) {
      return range;
    }
    return new ByteSet(
        inBothCases(range.word0()),
        inBothCases(range.word1()),
        inBothCases(range.word2()),
        inBothCases(range.word3()));
  }

  /** The bytes with the case bit set are the high half of each word of a {@link ByteSet}. */
  private static long inBothCases(long word) {
    long folded = word >>> CASE_BIT;
    return folded << CASE_BIT | folded;
  }

  /** The bits in which each member is the same as {@code low}. */
  int fixedBits() {
    return 0xFF & ~fold & -Integer.highestOneBit((low ^ high) << 1 | 1);
  }

  public WordTest wordTest() {
    return new WordTest(
        Words.ONES * fold,
        Words.ONES * (0x80 - (low & 0x7F)),
        Words.ONES * (0x7F - (high & 0x7F)),
        low < 0x80 ? -1 : 0);
  }

  /** Tests eight bytes at once. Adding to seven bits carries into the eighth and no further. */
  public record WordTest(long fold, long reachLow, long passHigh, long wantsAscii) {
    /** Marks no byte. */
    static final WordTest NONE = new WordTest(0, 0, 0, 0);

    /** Sets the top bit of each byte of the word that is in the range, and no other bit. */
    public long mark(long word) {
      long seven = (word | fold) & ~Words.TOP_BITS;
      return ((seven + reachLow) ^ (seven + passHigh)) & (word ^ wantsAscii) & Words.TOP_BITS;
    }
  }
}
