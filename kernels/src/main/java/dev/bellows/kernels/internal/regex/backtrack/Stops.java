package dev.bellows.kernels.internal.regex.backtrack;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.scan.ByteRange;
import dev.bellows.kernels.internal.scan.ByteRange.WordTest;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the end of a run eight bytes at a time, if the ASCII bytes that end it fit in one or
 * two ranges that hold no other common byte.
 *
 * <p>{@code \S} and {@code [^"]} need one range, and {@code [^"\n]} two. {@code [^aeiou]} does not
 * qualify. A byte that it finds may be a member after all, so the caller has to check.
 *
 * @param nonAscii the top bit of each byte if it stops outside ASCII too, or else 0
 */
record Stops(WordTest first, @Nullable WordTest second, long nonAscii) {
  private static final ByteSet COMMON =
      ByteSet.range('0', '9')
          .union(ByteSet.range('A', 'Z'))
          .union(ByteSet.range('a', 'z'))
          .union(ByteSet.of(' '));

  static Optional<Stops> of(ByteSet ends) {
    long nonAscii = ends.intersects(ByteSet.NON_ASCII) ? Words.TOP_BITS : 0;
    ByteSet ascii =
        ends.intersects(ByteSet.ASCII) ? ends.intersection(ByteSet.ASCII) : ByteSet.of(0);
    Optional<WordTest> whole = around(ascii);
    if (whole.isPresent()) {
      return Optional.of(new Stops(whole.get(), null, nonAscii));
    }
    ByteSet low = ascii.intersection(ByteSet.range(0, startOfWidestGap(ascii.members())));
    return around(low)
        .flatMap(
            first -> around(ascii.minus(low)).map(second -> new Stops(first, second, nonAscii)));
  }

  private static Optional<WordTest> around(ByteSet ends) {
    return ByteRange.around(ends, 0)
        .filter(range -> !range.members().minus(ends).intersects(COMMON))
        .map(ByteRange::wordTest);
  }

  private static int startOfWidestGap(int[] sorted) {
    int widest = 0;
    for (int i = 1; i + 1 < sorted.length; i++) {
      if (sorted[i + 1] - sorted[i] > sorted[widest + 1] - sorted[widest]) {
        widest = i;
      }
    }
    return sorted[widest];
  }

  /** The first byte that can end the run or starts a character that can, or else {@code limit}. */
  int find(byte[] bytes, int from, int limit) {
    for (int at = from; at < limit; at += Long.BYTES) {
      long word = Words.getPadded(bytes, at);
      long marks = first.mark(word) | (second == null ? 0 : second.mark(word)) | (word & nonAscii);
      if (marks != 0) {
        return Math.min(limit, at + Words.firstMarked(marks));
      }
    }
    return limit;
  }
}
