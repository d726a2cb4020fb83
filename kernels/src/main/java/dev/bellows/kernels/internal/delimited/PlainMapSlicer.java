package dev.bellows.kernels.internal.delimited;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.text.Utf8;

/** Cuts a map whose delimiters are both plain text, such as {@code &} or {@code \|}. */
final class PlainMapSlicer extends MapSlicer {
  private final PlainDelimiter betweenEntries;
  private final PlainDelimiter afterKey;

  PlainMapSlicer(
      PlainDelimiter betweenEntries, PlainDelimiter afterKey, boolean lastWins, Allowance scratch) {
    super(lastWins, scratch);
    this.betweenEntries = betweenEntries;
    this.afterKey = afterKey;
  }

  @Override
  int cutEntries(byte[] bytes, int from, int to) {
    if (Utf8.classify(bytes, from, to) == Utf8.INVALID) {
      return DECLINED;
    }
    int start = from;
    for (int entry = 0; ; entry++) {
      int end = betweenEntries.find(bytes, start, to);
      int keyEnd = afterKey.find(bytes, start, end);
      boolean fits =
          setPiece(2 * entry, start - from, keyEnd - from)
              && (keyEnd == end
                  ? setPieceToNull(2 * entry + 1)
                  : setPiece(2 * entry + 1, keyEnd + afterKey.length() - from, end - from));
      if (!fits) {
        return DECLINED;
      } else if (end == to) {
        return entry + 1;
      }
      start = end + betweenEntries.length();
    }
  }
}
