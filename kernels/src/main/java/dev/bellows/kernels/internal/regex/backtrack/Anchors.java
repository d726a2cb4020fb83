package dev.bellows.kernels.internal.regex.backtrack;

import dev.bellows.analyzer.internal.regex.tree.Anchor;
import dev.bellows.kernels.internal.regex.text.Lines;
import dev.bellows.kernels.internal.regex.text.Neighbour;
import dev.bellows.kernels.internal.text.Utf8;

/** Tests the anchors of lines at a position in valid UTF-8. */
final class Anchors {
  static final int FAILS = 0;
  static final int HOLDS = 1;

  /** Finding Java's answer would take too long. */
  static final int UNKNOWN = -1;

  private Anchors() {}

  static boolean holdsOnLines(Anchor anchor, byte[] bytes, int from, int to, int at) {
    if (anchor.endsLastLine()) {
      int end =
          anchor == Anchor.LAST_LINE_END
              ? Lines.lastLineEnd(bytes, from, to)
              : to > from && bytes[to - 1] == '\n' ? to - 1 : to;
      return at == to || at == end;
    }
    Neighbour before = at == from ? Neighbour.EDGE : neighbour(bytes, Utf8.previous(bytes, at));
    Neighbour after = at == to ? Neighbour.EDGE : neighbour(bytes, at);
    return Neighbour.holds(anchor, before, after);
  }

  private static Neighbour neighbour(byte[] bytes, int at) {
    return Neighbour.of(Utf8.validCodePoint(bytes, at), false);
  }
}
