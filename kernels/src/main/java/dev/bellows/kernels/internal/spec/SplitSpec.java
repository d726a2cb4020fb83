package dev.bellows.kernels.internal.spec;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.regex.function.RegexKernels;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;

/** {@code split(subject, pattern, limit)}. */
public record SplitSpec(String pattern, int limit, int collation) implements KernelSpec<Slicer> {
  public static final SqlFunction FUNCTION =
      SqlFunction.named("split", "split(line, r'\\s+')")
          .explained(Syntax.REGEX, asked -> new SplitSpec(asked.text(), -1, UTF8_BINARY));

  @Override
  public SqlFunction function() {
    return FUNCTION;
  }

  @Override
  public Shape shape() {
    return Shape.Pieces.ARRAY;
  }

  @Override
  public Verdict<Blueprint<Slicer>> judge() {
    return RegexKernels.split(pattern, limit, collation);
  }
}
