package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.function.RegexKernels;
import dev.bellows.kernels.internal.shape.Primitive;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.shape.Slicer;

/**
 * The size of a {@code split} or of a {@code regexp_extract_all}, which is {@code regexp_count}.
 */
public record CountSpec(KernelSpec<Slicer> array) implements KernelSpec<Worker> {
  @Override
  public SqlFunction function() {
    return array.function();
  }

  @Override
  public String pattern() {
    return array.pattern();
  }

  @Override
  public Shape shape() {
    return new Shape.Outcome(Primitive.INT);
  }

  @Override
  public Verdict<Blueprint<Worker>> judge() {
    return array.judge().map(RegexKernels::counting);
  }
}
