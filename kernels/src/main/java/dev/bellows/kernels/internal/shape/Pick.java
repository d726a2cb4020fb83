package dev.bellows.kernels.internal.shape;

import dev.bellows.kernels.internal.Blueprint;

/**
 * Which of a slicer's pieces a call answers with.
 *
 * @param index from 0, or from -1 for the last piece
 */
public record Pick(int index, IfMissing ifMissing) {
  /** What Spark makes of a row that has too few pieces. */
  public enum IfMissing {
    NULL,
    EMPTY,
    ERROR
  }

  /** The same kernel, with workers that give that one piece, or none for NULL. */
  public Blueprint<Slicer> from(Blueprint<? extends Slicer> whole) {
    return whole.wrapping((slicer, scratch) -> new Picker(slicer, scratch, this));
  }
}
