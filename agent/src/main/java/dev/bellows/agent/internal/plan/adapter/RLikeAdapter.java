package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.kernels.internal.spec.RLikeSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.RLike;
import org.jspecify.annotations.Nullable;

/** {@code subject RLIKE pattern}. */
@Adapts(function = "rlike", classes = "RLike", interpretedIn = "StringRegexExpression")
final class RLikeAdapter implements CallAdapter {
  @Override
  public @Nullable Spec read(Expression call) {
    return new Arguments(call)
        .read(RLikeSpec.FUNCTION, given -> new RLikeSpec(given.pattern(), given.collation()));
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    return List.of(new RLike(subject, Literals.of(ExampleRows.PATTERN)));
  }
}
