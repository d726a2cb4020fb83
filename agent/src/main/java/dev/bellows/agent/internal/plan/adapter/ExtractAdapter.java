package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.kernels.internal.spec.ExtractSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.RegExpExtract;
import org.jspecify.annotations.Nullable;

/** {@code regexp_extract(subject, pattern, group)}, and so {@code regexp_substr}. */
@Adapts(function = "regexp_extract", classes = "RegExpExtract")
final class ExtractAdapter implements CallAdapter {
  @Override
  public @Nullable Spec read(Expression call) {
    return new Arguments(call)
        .read(
            ExtractSpec.FUNCTION,
            given -> new ExtractSpec(given.pattern(), given.number(0), given.collation()));
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    return List.of(new RegExpExtract(subject, Literals.of(ExampleRows.PATTERN), Literals.of(1)));
  }
}
