package dev.bellows.kernels.internal.spec;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.regex.function.RegexKernels;
import dev.bellows.kernels.internal.regex.function.RowMatcher;
import dev.bellows.kernels.internal.regex.set.Condition;
import dev.bellows.kernels.internal.regex.set.RequiredTrigrams;
import dev.bellows.kernels.internal.shape.Primitive;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;
import org.jspecify.annotations.Nullable;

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
  public Shape shape() {
    return new Shape.Outcome(Primitive.BOOLEAN);
  }

  @Override
  public Verdict<Blueprint<RowMatcher>> judge() {
    return RegexKernels.like(pattern, escape, collation);
  }

  @Override
  public @Nullable RequiredTrigrams trigrams() {
    return RequiredTrigrams.of(new Condition.IsLike(pattern, escape), collation);
  }
}
