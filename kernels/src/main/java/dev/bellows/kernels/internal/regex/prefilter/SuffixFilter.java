package dev.bellows.kernels.internal.regex.prefilter;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.kernels.internal.scan.Teddy;
import java.util.List;
import java.util.Optional;

/**
 * Turns a row away by its last bytes, for a pattern whose matches all end where the row does.
 *
 * <p>{@code \.(png|gif)$} qualifies, and so does {@code \d+ ms$}. {@code a\d*$} does not: its last
 * byte is not known.
 */
public final class SuffixFilter {
  private static final int WIDEST = 4;

  private final long[] acceptance;
  private final int width;

  private SuffixFilter(Teddy teddy) {
    acceptance = teddy.acceptance();
    width = teddy.width();
  }

  public static Optional<SuffixFilter> of(Node root) {
    List<List<ByteSet>> endings = LiteralExtractor.endings(root.asItems());
    int width = Math.min(WIDEST, LiteralExtractor.shortest(endings));
    return width == 0
        ? Optional.empty()
        : Optional.of(new SuffixFilter(Teddy.of(endings, 0, width, width)));
  }

  /** Whether a match can end at {@code to}. The row must be long enough for one. */
  boolean fits(byte[] bytes, int to) {
    long buckets = 0xFF;
    for (int place = 0; place < width; place++) {
      buckets &= acceptance[bytes[to - 1 - place] & 0xFF] >>> (Byte.SIZE * place);
    }
    return buckets != 0;
  }
}
