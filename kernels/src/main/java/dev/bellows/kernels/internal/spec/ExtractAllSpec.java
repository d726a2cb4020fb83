package dev.bellows.kernels.internal.spec;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.regex.function.RegexKernels;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;

/** {@code regexp_extract_all(subject, pattern, group)}. */
public record ExtractAllSpec(String pattern, int group, int collation)
    implements KernelSpec<Slicer> {
  public static final SqlFunction FUNCTION =
      SqlFunction.named(
              "regexp_extract_all", "regexp_extract_all(line, r'\\d+', 0)", "regexp_count")
          .explained(
              Syntax.REGEX, asked -> new ExtractAllSpec(asked.text(), asked.group(), UTF8_BINARY));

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
    return RegexKernels.extractAll(pattern, group, collation);
  }
}
