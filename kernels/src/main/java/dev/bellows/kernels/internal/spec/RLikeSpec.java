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
  public Shape shape() {
    return new Shape.Outcome(Primitive.BOOLEAN);
  }

  @Override
  public Verdict<Blueprint<RowMatcher>> judge() {
    return RegexKernels.rlike(pattern, collation);
  }

  @Override
  public SharedWork sharedWork() {
    return new SharedWork.Match(pattern, collation);
  }

  @Override
  public @Nullable RequiredTrigrams trigrams() {
    return RequiredTrigrams.of(new Condition.Finds(pattern), collation);
  }
}
