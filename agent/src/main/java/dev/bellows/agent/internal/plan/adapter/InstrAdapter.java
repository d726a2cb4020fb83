package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.kernels.internal.spec.InstrSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.RegExpInStr;
import org.jspecify.annotations.Nullable;

/** {@code regexp_instr(subject, pattern, group)}. */
@Adapts(function = "regexp_instr", classes = "RegExpInStr")
final class InstrAdapter implements CallAdapter {
  @Override
  public @Nullable Spec read(Expression call) {
    return new Arguments(call)
        .read(InstrSpec.FUNCTION, given -> new InstrSpec(given.pattern(), given.collation()));
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    return List.of(new RegExpInStr(subject, Literals.of(ExampleRows.PATTERN), Literals.of(0)));
  }
}
