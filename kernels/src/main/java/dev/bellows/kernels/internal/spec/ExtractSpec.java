package dev.bellows.kernels.internal.spec;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.regex.function.RegexKernels;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;
import org.jspecify.annotations.Nullable;

/** {@code regexp_extract(subject, pattern, group)}. */
public record ExtractSpec(String pattern, int group, int collation) implements KernelSpec<Slicer> {
  public static final SqlFunction FUNCTION =
      SqlFunction.named(
              "regexp_extract", "regexp_extract(line, r'(\\w+)@([\\w.]+)', 2)", "regexp_substr")
          .explained(
              Syntax.REGEX, asked -> new ExtractSpec(asked.text(), asked.group(), UTF8_BINARY));

  @Override
  public SqlFunction function() {
    return FUNCTION;
  }

  @Override
  public Shape shape() {
    return Shape.Pieces.ONE;
  }

  @Override
  public Verdict<Blueprint<Slicer>> judge() {
    return RegexKernels.extract(pattern, group, collation);
  }

  @Override
  public @Nullable SharedWork sharedWork() {
    return group < 0 ? null : new SharedWork.Match(pattern, collation);
  }
}
