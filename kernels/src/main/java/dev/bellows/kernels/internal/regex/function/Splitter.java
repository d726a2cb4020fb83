package dev.bellows.kernels.internal.regex.function;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.regex.search.Finder;
import dev.bellows.kernels.internal.text.Utf8;

/** {@code split}: the text between matches, with trailing empty pieces kept. */
final class Splitter extends MatchSlicer {
  private final Finder finder;
  private final int mostPieces;
  private final boolean byCharacter;

  /**
   * @param limit the most pieces, or 0 or less for any number
   * @param byCharacter whether the pattern is the empty string, for which Spark has a rule of its
   *     own
   */
  Splitter(Finder finder, Allowance scratch, int limit, boolean byCharacter) {
    super(scratch);
    this.finder = finder;
    this.mostPieces = limit > 0 ? limit : Integer.MAX_VALUE;
    this.byCharacter = byCharacter;
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    int content = Utf8.classify(bytes, from, to);
    if (content == Utf8.INVALID) {
      return DECLINED;
    } else if (byCharacter && from < to) {
      return splitCharacters(bytes, from, to);
    }
    int pieces = 0;
    int start = from;
    int found = finder.first(bytes, from, to, true);
    for (; found != Finder.NONE && pieces < mostPieces - 1; found = finder.next(bytes, to)) {
      if (found == Finder.DECLINED) {
        return DECLINED;
      } else if (finder.end(0) > from) {
        if (!keepsBounds() && mostPieces == Integer.MAX_VALUE) {
          int rest = finder.countRest(bytes, to);
          return rest == Finder.DECLINED ? DECLINED : rest + 2;
        } else if ((content == Utf8.SUPPLEMENTARY && !mayCutAt(finder, 0, bytes, to))
            || !setPiece(pieces++, start - from, finder.start(0) - from)) {
          return DECLINED;
        }
        start = finder.end(0);
      }
    }
    return setPiece(pieces, start - from, to - from) ? pieces + 1 : DECLINED;
  }

  private int splitCharacters(byte[] bytes, int from, int to) {
    int pieces = 0;
    for (int at = from; at < to; ) {
      if (pieces == mostPieces) {
        // Some Spark releases drop the rest, and others keep it in the last piece.
        return DECLINED;
      }
      int end = at + Utf8.lengthFromLead(bytes[at]);
      if (!setPiece(pieces++, at - from, end - from)) {
        return DECLINED;
      }
      at = end;
    }
    return pieces;
  }

  @Override
  public void shrink() {
    super.shrink();
    finder.shrink();
  }
}
