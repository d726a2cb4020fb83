package dev.bellows.kernels.internal.regex.backtrack;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.kernels.internal.scan.ByteClass;
import dev.bellows.kernels.internal.scan.ByteRange;
import java.util.Optional;

/**
 * Chooses the bytes to look for, eight at a time, to find the end of a run. They include the first
 * of each character that can end it, and may include members, so the caller has to check.
 */
final class Stops {
  private static final ByteSet COMMON =
      ByteSet.range('0', '9')
          .union(ByteSet.range('A', 'Z'))
          .union(ByteSet.range('a', 'z'))
          .union(ByteSet.of(' '));

  private Stops() {}

  /**
   * For a long run, if the ASCII bytes that end it fit in one or two ranges that hold no other
   * common byte.
   *
   * <p>{@code \S} and {@code [^"]} need one range, and {@code [^"\n]} two. {@code [^aeiou]} does
   * not qualify.
   */
  static Optional<ByteClass> of(ByteSet ends) {
    ByteSet outside = ends.intersects(ByteSet.NON_ASCII) ? ByteSet.NON_ASCII : ByteSet.NONE;
    ByteSet ascii =
        ends.intersects(ByteSet.ASCII) ? ends.intersection(ByteSet.ASCII) : ByteSet.of(0);
    ByteSet low = ascii.intersection(ByteSet.range(0, startOfWidestGap(ascii.members())));
    return around(ascii)
        .or(() -> around(low).flatMap(first -> around(ascii.minus(low)).map(first::union)))
        .map(stops -> ByteClass.of(stops.union(outside)));
  }

  /**
   * For a run of ASCII that takes words, such as {@code \w+}. Their lengths vary, so a loop over
   * bytes would mispredict each one's end. It finds no member.
   */
  static Optional<ByteClass> ofWords(ByteSet members) {
    return Optional.ofNullable(
        members.containsAll(ByteSet.range('a', 'z'))
            ? ByteClass.of(ByteSet.ALL.minus(members))
            : null);
  }

  private static Optional<ByteSet> around(ByteSet ends) {
    return ByteRange.around(ends, 0)
        .map(ByteRange::members)
        .filter(range -> !range.minus(ends).intersects(COMMON));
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
}
