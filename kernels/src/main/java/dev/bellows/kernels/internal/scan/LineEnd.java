package dev.bellows.kernels.internal.scan;

import dev.bellows.kernels.internal.Words;

/**
 * A byte that may start one of Java's line terminators, or else the row's end, so that its scanner
 * always finds a place. Few runs are long enough to pay for vectors.
 */
public record LineEnd() implements Needle {
  private static final ByteRange.WordTest CONTROLS = new ByteRange('\n', '\r', 0).wordTest();

  /** With its case bit set, the lead of U+0085 is that of U+2028 and U+2029. */
  private static final ByteRange.WordTest LEADS =
      new ByteRange(0xE2, 0xE2, ByteRange.CASE_BIT).wordTest();

  public static int find(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at += Long.BYTES) {
      long word = Words.getPadded(bytes, at);
      long marks = CONTROLS.mark(word) | LEADS.mark(word);
      if (marks != 0) {
        return Math.min(to, at + Words.firstMarked(marks));
      }
    }
    return to;
  }

  @Override
  public String name() {
    return "line end";
  }

  @Override
  public boolean suitsVectors() {
    return false;
  }

  @Override
  public Scanner onWords() {
    return new Scanner() {
      @Override
      public int find(byte[] bytes, int from, int to) {
        return LineEnd.find(bytes, from, to);
      }
    };
  }
}
