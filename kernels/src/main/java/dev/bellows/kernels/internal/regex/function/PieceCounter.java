package dev.bellows.kernels.internal.regex.function;

import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.shape.Slicer;

/** {@code size(split(...))} and {@code regexp_count}: the outcome is the number of pieces. */
final class PieceCounter extends Worker {
  private final Slicer slicer;

  PieceCounter(Slicer slicer) {
    this.slicer = slicer;
    slicer.keepNoBounds();
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    return slicer.run(bytes, from, to);
  }

  @Override
  public void shrink() {
    slicer.shrink();
  }
}
