package dev.bellows.kernels.internal.delimited;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.shape.Slicer;

/** Cuts a map with two kernels of {@code split}, for delimiters such as {@code [;,] *}. */
final class RegexMapSlicer extends MapSlicer {
  private final Slicer rowSplitter;
  private final Slicer entrySplitter;

  /**
   * @param entrySplitter gives at most two pieces
   */
  RegexMapSlicer(Slicer rowSplitter, Slicer entrySplitter, boolean lastWins, Allowance scratch) {
    super(lastWins, scratch);
    this.rowSplitter = rowSplitter;
    this.entrySplitter = entrySplitter;
  }

  @Override
  int cutEntries(byte[] bytes, int from, int to) {
    int entries = rowSplitter.run(bytes, from, to);
    int[] ofRow = rowSplitter.bounds();
    for (int entry = 0; entry < entries; entry++) {
      int start = ofRow[2 * entry];
      int pieces = entrySplitter.run(bytes, from + start, from + ofRow[2 * entry + 1]);
      int[] ofEntry = entrySplitter.bounds();
      boolean cut =
          pieces != DECLINED
              && setPiece(2 * entry, start + ofEntry[0], start + ofEntry[1])
              && (pieces == 1
                  ? setPieceToNull(2 * entry + 1)
                  : setPiece(2 * entry + 1, start + ofEntry[2], start + ofEntry[3]));
      if (!cut) {
        return DECLINED;
      }
    }
    return entries;
  }

  @Override
  public void shrink() {
    super.shrink();
    rowSplitter.shrink();
    entrySplitter.shrink();
  }
}
