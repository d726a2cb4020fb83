package dev.bellows.kernels.internal.regex.function;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.regex.search.Finder;
import java.util.Arrays;

/**
 * Several groups of the first match at once: no piece if there is no match, and otherwise piece
 * {@code g} for each wanted group {@code g}. A group that took no part gives an empty piece.
 */
final class GroupSlicer extends MatchSlicer {
  private final Finder finder;
  private final int[] groups;
  private final int[] spans;
  private final int pieces;

  /**
   * @param spans for each group its span, or {@link Extractor#NO_SUCH_GROUP}
   */
  GroupSlicer(Finder finder, Allowance scratch, int[] groups, int[] spans) {
    super(scratch);
    this.finder = finder;
    this.groups = groups;
    this.spans = spans;
    pieces = Arrays.stream(groups).max().orElse(0) + 1;
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    int found = finder.first(bytes, from, to);
    if (found != Finder.FOUND) {
      return found == Finder.NONE ? 0 : DECLINED;
    }
    for (int i = 0; i < groups.length; i++) {
      int span = spans[i];
      if (span == Extractor.NO_SUCH_GROUP
          || !setPieceToSpan(groups[i], finder, span, bytes, from, to)) {
        return DECLINED;
      }
    }
    return pieces;
  }

  @Override
  public void shrink() {
    super.shrink();
    finder.shrink();
  }
}
