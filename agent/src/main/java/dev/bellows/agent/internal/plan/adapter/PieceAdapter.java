package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.kernels.internal.spec.PieceSpec;
import dev.bellows.kernels.internal.spec.Spec;
import dev.bellows.kernels.internal.spec.SplitSpec;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.BinaryExpression;
import org.apache.spark.sql.catalyst.expressions.ElementAt;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GetArrayItem;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.StringSplit;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** {@code split(...)[index]} and {@code element_at(split(...), index)}. */
@Adapts(
    function = "split",
    feature = "pieces of split",
    classes = {"GetArrayItem", "ElementAt"},
    interpretedIn = "BinaryExpression",
    interpretedBy = "eval")
final class PieceAdapter implements CallAdapter {
  @Override
  public boolean takes(Expression call) {
    return inner(call) != null;
  }

  @Override
  public @Nullable Expression inner(Expression call) {
    return ((BinaryExpression) call).left() instanceof StringSplit split ? split : null;
  }

  @Override
  public boolean hidesInner(Expression call) {
    return !new Arguments(((BinaryExpression) call).left()).mayHaveABackReference();
  }

  @Override
  public @Nullable Spec read(Expression call) {
    if (!(inner(call) instanceof StringSplit inner
        && new SplitAdapter().read(inner) instanceof SplitSpec split
        && ((BinaryExpression) call).right() instanceof Literal ordinal
        && ordinal.value() instanceof Integer index)) {
      return null;
    }
    if (call instanceof GetArrayItem item) {
      return index < 0 ? null : new PieceSpec(split, index, item.failOnError());
    }
    ElementAt element = (ElementAt) call;
    // The least int has no absolute value, and Spark's test of the range lets it through.
    boolean usual =
        index != 0 && index != Integer.MIN_VALUE && element.defaultValueOutOfBound().isEmpty();
    return usual
        ? new PieceSpec(split, index > 0 ? index - 1 : index, element.failOnError())
        : null;
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    Expression split = new StringSplit(subject, Literals.of(ExampleRows.PATTERN), Literals.of(-1));
    return List.of(
        new GetArrayItem(split, Literals.of(1), false),
        new ElementAt(split, Literals.of(-2), Option.empty(), false));
  }
}
