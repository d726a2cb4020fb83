package dev.bellows.kernels.internal.shape;

/** Writes its answer from one piece of the row, which a slicer may find for several calls. */
public abstract class PieceWriter extends TextWriter {
  /** The answer stands in the row's array, from {@link #partStart} to {@link #partEnd}. */
  public static final int PART = -4;

  private int partStart;
  private int partEnd;

  protected PieceWriter() {}

  /** The same as {@link #run}, given the piece. */
  public abstract int runOnPiece(byte[] bytes, int from, int to);

  public final int partStart() {
    return partStart;
  }

  public final int partEnd() {
    return partEnd;
  }

  protected final int answerPart(int from, int to) {
    partStart = from;
    partEnd = to;
    return PART;
  }
}
