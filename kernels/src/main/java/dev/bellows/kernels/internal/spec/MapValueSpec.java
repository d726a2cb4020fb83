package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.delimited.DelimitedKernels;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.shape.Slicer;

/** One value of a {@code str_to_map}, by {@code [key]} or {@code element_at}. */
public record MapValueSpec(MapSpec map, String key) implements KernelSpec<Slicer> {
  @Override
  public SqlFunction function() {
    return map.function();
  }

  @Override
  public String pattern() {
    return map.pattern();
  }

  @Override
  public Shape shape() {
    return Shape.Pieces.ONE;
  }

  @Override
  public boolean errorsLinger() {
    return map.errorsLinger();
  }

  @Override
  public Verdict<Blueprint<Slicer>> judge() {
    return DelimitedKernels.mapValue(
        map.pairDelimiter(), map.keyDelimiter(), key, map.lastWins(), map.collation());
  }
}
