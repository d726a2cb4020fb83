package dev.bellows.kernels.internal.shape;

/** Writes its answer from one piece of the row, which a slicer may find for several calls. */
public abstract class PieceWriter extends TextWriter {
  protected PieceWriter() {}

  /** The same as {@link #run}, given the piece. */
  public abstract int runOnPiece(byte[] bytes, int from, int to);
}
