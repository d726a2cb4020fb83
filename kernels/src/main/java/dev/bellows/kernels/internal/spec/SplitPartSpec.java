package dev.bellows.kernels.internal.spec;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.delimited.DelimitedKernels;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;
import org.jspecify.annotations.Nullable;

/**
 * {@code split_part(subject, pattern, part)}.
 *
 * @param pattern the delimiter, which is plain text
 * @param part from 1, or from -1 for the last
 */
public record SplitPartSpec(String pattern, int part, int collation) implements KernelSpec<Slicer> {
  public static final SqlFunction FUNCTION =
      SqlFunction.named("split_part", "split_part(line, ' ', 2)")
          .explained(Syntax.DELIMITER, asked -> new SplitPartSpec(asked.text(), 1, UTF8_BINARY));

  @Override
  public SqlFunction function() {
    return FUNCTION;
  }

  @Override
  public Shape shape() {
    return Shape.Pieces.ONE;
  }

  @Override
  public @Nullable SharedWork sharedWork() {
    return pattern.isEmpty() ? null : new SharedWork.Parts(pattern, collation);
  }

  @Override
  public Verdict<Blueprint<Slicer>> judge() {
    return DelimitedKernels.splitPart(pattern, part, collation);
  }
}
