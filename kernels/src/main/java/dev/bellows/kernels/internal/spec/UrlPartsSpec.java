package dev.bellows.kernels.internal.spec;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.url.UrlKernels;
import java.util.List;

/**
 * One reading of a URL, for the {@code parse_url} calls of a task that share it. Piece {@code i}
 * answers call {@code i}, and a malformed URL has no piece.
 */
public record UrlPartsSpec(List<UrlSpec> parts) implements KernelSpec<Slicer> {
  @Override
  public SqlFunction function() {
    return UrlSpec.FUNCTION;
  }

  @Override
  public String pattern() {
    return String.join(", ", parts.stream().map(UrlSpec::pattern).toList());
  }

  @Override
  public Shape shape() {
    return Shape.Pieces.ARRAY;
  }

  /** Only calls on the binary collation are admitted, and so can come to share. */
  @Override
  public Verdict<Blueprint<Slicer>> judge() {
    return UrlKernels.parts(parts.stream().map(UrlSpec::call).toList(), UTF8_BINARY);
  }
}
