package dev.bellows.kernels.internal.regex.function;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.regex.search.Finder;

/**
 * {@code regexp_extract} and {@code regexp_extract_all}: one group of the first match or of each. A
 * group that took no part gives an empty piece, and so does a first match that is missing.
 */
final class Extractor extends MatchSlicer {
  /** The span of a group that the pattern lacks, for which Spark fails once a row matches. */
  static final int NO_SUCH_GROUP = -1;

  private final Finder finder;
  private final int span;
  private final boolean all;

  Extractor(Finder finder, Allowance scratch, int span, boolean all) {
    super(scratch);
    this.finder = finder;
    this.span = span;
    this.all = all;
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    int pieces = 0;
    int found = finder.first(bytes, from, to);
    for (; found != Finder.NONE; found = finder.next(bytes, to)) {
      if (found == Finder.DECLINED || span == NO_SUCH_GROUP) {
        return DECLINED;
      } else if (all && !keepsBounds()) {
        int rest = finder.countRest(bytes, to);
        return rest == Finder.DECLINED ? DECLINED : rest + 1;
      } else if (!setPieceToSpan(pieces++, finder, span, bytes, from, to)) {
        return DECLINED;
      } else if (!all) {
        return 1;
      }
    }
    if (!all) {
      setPiece(pieces++, 0, 0);
    }
    return pieces;
  }

  @Override
  public void shrink() {
    super.shrink();
    finder.shrink();
  }
}
