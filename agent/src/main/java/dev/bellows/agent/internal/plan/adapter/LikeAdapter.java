package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.kernels.internal.spec.LikeSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Like;
import org.jspecify.annotations.Nullable;

/** {@code subject LIKE pattern}, which is also what ILIKE becomes. */
@Adapts(function = "like", classes = "Like", interpretedIn = "StringRegexExpression")
final class LikeAdapter implements CallAdapter {
  @Override
  public @Nullable Spec read(Expression call) {
    return new Arguments(call)
        .read(
            LikeSpec.FUNCTION,
            given -> new LikeSpec(given.pattern(), ((Like) call).escapeChar(), given.collation()));
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    return List.of(
        new Like(subject, Literals.of("%0_:%"), '\\'),
        new Like(subject, Literals.of("\ud83d\ude00_"), '\\'));
  }
}
