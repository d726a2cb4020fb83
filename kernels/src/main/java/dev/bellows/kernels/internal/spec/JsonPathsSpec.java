package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.json.path.PathKernels;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.shape.Slicer;
import java.util.List;

/**
 * One pass over a document, for the {@code get_json_object} calls of a task that share it. Call
 * {@code i} writes its answer from piece {@code i}.
 */
public record JsonPathsSpec(List<String> paths) implements KernelSpec<Slicer> {
  @Override
  public SqlFunction function() {
    return JsonPathSpec.FUNCTION;
  }

  @Override
  public String pattern() {
    return String.join(", ", paths);
  }

  @Override
  public Shape shape() {
    return Shape.Pieces.ARRAY;
  }

  @Override
  public Verdict<Blueprint<Slicer>> judge() {
    return PathKernels.pieces(paths);
  }
}
