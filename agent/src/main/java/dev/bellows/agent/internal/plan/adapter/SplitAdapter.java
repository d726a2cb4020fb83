package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.kernels.internal.spec.Spec;
import dev.bellows.kernels.internal.spec.SplitSpec;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.StringSplit;
import org.jspecify.annotations.Nullable;

/** {@code split(subject, pattern, limit)}. */
@Adapts(function = "split", classes = "StringSplit")
final class SplitAdapter implements CallAdapter {
  @Override
  public @Nullable Spec read(Expression call) {
    return new Arguments(call)
        .read(
            SplitSpec.FUNCTION,
            given -> new SplitSpec(given.pattern(), given.number(-1), given.collation()));
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    return List.of(
        new StringSplit(subject, Literals.of(ExampleRows.PATTERN), Literals.of(-1)),
        new StringSplit(subject, Literals.of(""), Literals.of(2)));
  }
}
