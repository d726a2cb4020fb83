package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.regex.function.RegexKernels;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.shape.Slicer;
import java.util.List;

/**
 * Several groups of one match, for the {@code regexp_extract} calls of a task that share it. Piece
 * {@code g} is group {@code g}, and a row without a match has no piece.
 */
public record GroupsSpec(String pattern, List<Integer> groups, int collation)
    implements KernelSpec<Slicer> {
  @Override
  public SqlFunction function() {
    return ExtractSpec.FUNCTION;
  }

  @Override
  public Shape shape() {
    return Shape.Pieces.ARRAY;
  }

  @Override
  public Verdict<Blueprint<Slicer>> judge() {
    return RegexKernels.groups(pattern, groups, collation);
  }
}
