package dev.bellows.kernels.internal.url;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.regex.function.Slicer;

/** One {@code parse_url}: one piece, or none for NULL. */
final class UrlPartPicker extends Slicer {
  private final UrlSlicer slicer;
  private final boolean failsOnMalformed;

  /**
   * @param slicer answers this call alone
   */
  UrlPartPicker(UrlSlicer slicer, boolean failsOnMalformed, Allowance scratch) {
    super(scratch);
    this.slicer = slicer;
    this.failsOnMalformed = failsOnMalformed;
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    int pieces = slicer.run(bytes, from, to);
    if (pieces != 1) {
      return failsOnMalformed ? DECLINED : pieces;
    }
    int[] part = slicer.bounds();
    setPiece(0, part[0], part[1]);
    return part[0] == NULL_BOUND ? 0 : 1;
  }

  @Override
  public void shrink() {
    slicer.shrink();
  }
}
