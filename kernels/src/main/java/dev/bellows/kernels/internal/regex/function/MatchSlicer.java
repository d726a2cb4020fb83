package dev.bellows.kernels.internal.regex.function;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.regex.search.Finder;
import dev.bellows.kernels.internal.shape.Slicer;

/** Cuts its pieces where a regex matches. */
abstract class MatchSlicer extends Slicer {
  MatchSlicer(Allowance scratch) {
    super(scratch);
  }

  /**
   * Sets a piece to a span of the finder's match, or to nothing if its group took no part. False if
   * there is no room, or the span holds half a pair, for which Spark has a question mark.
   */
  final boolean setPieceToSpan(int piece, Finder finder, int span, byte[] bytes, int from, int to) {
    int start = finder.start(span);
    int end = finder.end(span);
    if (!finder.has(span) || start == end) {
      return setPiece(piece, 0, 0);
    }
    return mayCutAt(finder, span, bytes, to) && setPiece(piece, start - from, end - from);
  }

  /** Whether a piece can start or end where a span starts. */
  final boolean mayCutAt(Finder finder, int span, byte[] bytes, int to) {
    return !keepsBounds() || !finder.startsInsidePair(span, bytes, to);
  }
}
