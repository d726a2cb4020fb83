package dev.bellows.kernels.internal.shape;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Worker;
import java.util.Arrays;

/** Cuts pieces out of a row: {@link #run} gives their number, or {@link #DECLINED}. */
public abstract class Slicer extends Worker {
  /** Both bounds of a piece that is NULL. Only a slicer that says so has such pieces. */
  public static final int NULL_BOUND = -1;

  private static final int FIRST_BOUNDS = 32;
  private static final int MOST_PIECES = 1 << 28;

  private final Allowance scratch;
  private int[] bounds = new int[FIRST_BOUNDS];
  private boolean keepsBounds = true;

  protected Slicer(Allowance scratch) {
    this.scratch = scratch;
  }

  /**
   * Piece {@code i} of the last row runs from {@code bounds()[2 * i]} to {@code bounds()[2 * i +
   * 1]}, counted from the row's start.
   */
  public final int[] bounds() {
    return bounds;
  }

  /** For a caller that only counts: {@link #bounds} then means nothing, and never grows. */
  public final void keepNoBounds() {
    keepsBounds = false;
  }

  protected final boolean keepsBounds() {
    return keepsBounds;
  }

  /** False if there is no room for it. There always is for the first. */
  protected final boolean setPiece(int piece, int start, int end) {
    if (piece >= bounds.length / 2 && !(keepsBounds && makeRoomFor(piece))) {
      return !keepsBounds;
    }
    bounds[2 * piece] = start;
    bounds[2 * piece + 1] = end;
    return true;
  }

  /** False if there is no room for it. */
  protected final boolean setPieceToNull(int piece) {
    return setPiece(piece, NULL_BOUND, NULL_BOUND);
  }

  private boolean makeRoomFor(int piece) {
    if (piece > MOST_PIECES || !scratch.take((long) Integer.BYTES * (4L * piece - bounds.length))) {
      return false;
    }
    bounds = Arrays.copyOf(bounds, 4 * piece);
    return true;
  }

  @Override
  public void shrink() {
    bounds = bounds.length > FIRST_BOUNDS ? new int[FIRST_BOUNDS] : bounds;
  }
}
