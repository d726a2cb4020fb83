package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.shape.Pick;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.shape.Slicer;

/**
 * One piece of a {@code split}, by {@code [index]} or {@code element_at}.
 *
 * @param index from 0, or from -1 for the last piece
 * @param failsOutOfRange whether Spark raises an error, rather than giving NULL, for a missing
 *     piece
 */
public record PieceSpec(SplitSpec split, int index, boolean failsOutOfRange)
    implements KernelSpec<Slicer> {
  @Override
  public SqlFunction function() {
    return split.function();
  }

  @Override
  public String pattern() {
    return split.pattern();
  }

  @Override
  public Shape shape() {
    return Shape.Pieces.ONE;
  }

  /** The split that stops as soon after this piece as it can. */
  SplitSpec shortestSplit() {
    // Spark's releases differ in what a limit does to the empty pattern.
    if (index < 0 || index > Integer.MAX_VALUE - 2 || split.pattern().isEmpty()) {
      return split;
    }
    int limit = split.limit() > 0 ? Math.min(split.limit(), index + 2) : index + 2;
    return new SplitSpec(split.pattern(), limit, split.collation());
  }

  @Override
  public Verdict<Blueprint<Slicer>> judge() {
    return shortestSplit().judge().map(pick()::from);
  }

  @Override
  public SharedWork sharedWork() {
    return new SharedWork.Split(split);
  }

  Pick pick() {
    return new Pick(index, failsOutOfRange ? Pick.IfMissing.ERROR : Pick.IfMissing.NULL);
  }
}
