package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.kernels.internal.spec.CountSpec;
import dev.bellows.kernels.internal.spec.ExtractAllSpec;
import dev.bellows.kernels.internal.spec.Spec;
import dev.bellows.kernels.internal.spec.SplitSpec;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.RegExpExtractAll;
import org.apache.spark.sql.catalyst.expressions.Size;
import org.apache.spark.sql.catalyst.expressions.StringSplit;
import org.jspecify.annotations.Nullable;

/**
 * The size of a {@code split} or of a {@code regexp_extract_all}, which is {@code regexp_count}.
 */
@Adapts(
    function = "regexp_extract_all",
    feature = "counts of pieces",
    classes = "Size",
    interpretedBy = "eval")
final class CountAdapter implements CallAdapter {
  @Override
  public @Nullable Expression inner(Expression call) {
    Expression array = ((Size) call).child();
    return array instanceof StringSplit || array instanceof RegExpExtractAll ? array : null;
  }

  @Override
  public boolean hidesInner(Expression call) {
    Expression array = inner(call);
    // Any group but 0 may be missing, which Spark finds out at the first match.
    return array != null
        && !new Arguments(array).mayHaveABackReference()
        && !(array instanceof RegExpExtractAll all && !all.idx().equals(Literals.of(0)));
  }

  @Override
  public @Nullable Spec read(Expression call) {
    Expression array = inner(call);
    if (array instanceof StringSplit) {
      return new SplitAdapter().read(array) instanceof SplitSpec split
          ? new CountSpec(split)
          : null;
    }
    return array != null && new ExtractAllAdapter().read(array) instanceof ExtractAllSpec all
        ? new CountSpec(all)
        : null;
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    Expression pattern = Literals.of(ExampleRows.PATTERN);
    return List.of(
        new Size(new StringSplit(subject, pattern, Literals.of(-1)), true),
        new Size(new RegExpExtractAll(subject, pattern, Literals.of(0)), false));
  }
}
