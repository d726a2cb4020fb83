package dev.bellows.kernels.internal.shape;

import dev.bellows.kernels.internal.Allowance;

/** Gives the one piece that a {@link Pick} names, or none for NULL. */
public final class Picker extends Slicer {
  private final Slicer whole;
  private final int index;
  private final Pick.IfMissing ifMissing;

  public Picker(Slicer whole, Allowance scratch, Pick pick) {
    super(scratch);
    this.whole = whole;
    index = pick.index();
    ifMissing = pick.ifMissing();
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    return pickAmong(whole.run(bytes, from, to));
  }

  /** The same as {@link #run}, given the outcome of a run of the whole slicer on that row. */
  public int pickAmong(int pieces) {
    int piece = index < 0 ? pieces + index : index;
    if (pieces == DECLINED) {
      return DECLINED;
    } else if (piece < 0 || piece >= pieces) {
      setPiece(0, 0, 0);
      return switch (ifMissing) {
        case NULL -> 0;
        case EMPTY -> 1;
        case ERROR -> DECLINED;
      };
    }
    int start = whole.bounds()[2 * piece];
    setPiece(0, start, whole.bounds()[2 * piece + 1]);
    return start == NULL_BOUND ? 0 : 1;
  }

  @Override
  public void shrink() {
    whole.shrink();
  }
}
