package dev.bellows.kernels.internal.regex.function;

import dev.bellows.kernels.internal.Allowance;

/** {@code split(...)[index]}: one piece, or none if there are too few and that is no error. */
public final class PiecePicker extends Slicer {
  private final Slicer splitter;
  private final int index;
  private final boolean failsOutOfRange;

  /**
   * @param index from 0, or from -1 for the last piece
   */
  PiecePicker(Slicer splitter, Allowance scratch, int index, boolean failsOutOfRange) {
    super(scratch);
    this.splitter = splitter;
    this.index = index;
    this.failsOutOfRange = failsOutOfRange;
  }

  /** Where an index lies among this many pieces, or -1 if outside them. */
  public static int position(int index, int pieces) {
    return index < 0 ? Math.max(-1, pieces + index) : index < pieces ? index : -1;
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    int pieces = splitter.run(bytes, from, to);
    if (pieces == DECLINED) {
      return DECLINED;
    }
    int piece = position(index, pieces);
    if (piece < 0) {
      return failsOutOfRange ? DECLINED : 0;
    }
    setPiece(0, splitter.bounds()[2 * piece], splitter.bounds()[2 * piece + 1]);
    return 1;
  }

  @Override
  public void shrink() {
    splitter.shrink();
  }
}
