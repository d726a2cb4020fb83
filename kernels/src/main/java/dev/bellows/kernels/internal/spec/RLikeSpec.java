package dev.bellows.kernels.internal.spec;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.regex.function.RegexKernels;
import dev.bellows.kernels.internal.regex.function.RowMatcher;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;

/** {@code subject RLIKE pattern}. */
public record RLikeSpec(String pattern, int collation) implements KernelSpec<RowMatcher> {
  public static final SqlFunction FUNCTION =
      SqlFunction.named(
              "rlike", "line RLIKE r'(?i)\\b(error|timed out)\\b'", "regexp", "regexp_like")
          .explained(Syntax.REGEX, asked -> new RLikeSpec(asked.text(), UTF8_BINARY));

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
    return RegexKernels.rlike(pattern, collation);
  }
}
