package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.kernels.internal.spec.ReplaceSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.RegExpReplace;
import org.jspecify.annotations.Nullable;

/** {@code regexp_replace(subject, pattern, replacement, position)}. */
@Adapts(function = "regexp_replace", classes = "RegExpReplace")
final class ReplaceAdapter implements CallAdapter {
  @Override
  public @Nullable Spec read(Expression call) {
    return new Arguments(call)
        .read(
            ReplaceSpec.FUNCTION,
            given ->
                new ReplaceSpec(
                    given.pattern(), given.replacement(), given.number(1), given.collation()));
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    return List.of(
        new RegExpReplace(
            subject, Literals.of(ExampleRows.PATTERN), Literals.of("$1"), Literals.of(1)),
        new RegExpReplace(subject, Literals.of("."), Literals.of("X"), Literals.of(3)));
  }
}
