package dev.bellows.kernels.internal.spec;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.regex.function.RegexKernels;
import dev.bellows.kernels.internal.regex.function.RowMatcher;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;

/** {@code subject LIKE pattern ESCAPE escape}. */
public record LikeSpec(String pattern, char escape, int collation)
    implements KernelSpec<RowMatcher> {
  public static final SqlFunction FUNCTION =
      SqlFunction.named("like", "line LIKE '%GET /_pi%200%'", "ilike")
          .explained(Syntax.LIKE, asked -> new LikeSpec(asked.text(), '\\', UTF8_BINARY));

  @Override
  public SqlFunction function() {
    return FUNCTION;
  }

  @Override
  public ValueType resultType() {
    return ValueType.BOOLEAN;
  }

  @Override
  public Verdict<Blueprint<RowMatcher>> judge() {
    return RegexKernels.like(pattern, escape, collation);
  }
}
