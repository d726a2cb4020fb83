package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.kernels.internal.spec.ExtractAllSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.RegExpExtractAll;
import org.jspecify.annotations.Nullable;

/** {@code regexp_extract_all(subject, pattern, group)}, and so {@code regexp_count}. */
@Adapts(function = "regexp_extract_all", classes = "RegExpExtractAll")
final class ExtractAllAdapter implements CallAdapter {
  @Override
  public @Nullable Spec read(Expression call) {
    return new Arguments(call)
        .read(
            ExtractAllSpec.FUNCTION,
            given -> new ExtractAllSpec(given.pattern(), given.number(0), given.collation()));
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    return List.of(new RegExpExtractAll(subject, Literals.of(ExampleRows.PATTERN), Literals.of(1)));
  }
}
