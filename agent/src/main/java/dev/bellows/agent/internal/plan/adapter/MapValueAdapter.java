package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.kernels.internal.spec.MapSpec;
import dev.bellows.kernels.internal.spec.MapValueSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.BinaryExpression;
import org.apache.spark.sql.catalyst.expressions.ElementAt;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GetMapValue;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.StringToMap;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** {@code str_to_map(...)[key]} and {@code element_at(str_to_map(...), key)}. */
@Adapts(
    function = "str_to_map",
    feature = "values of str_to_map",
    classes = {"GetMapValue", "ElementAt"},
    interpretedIn = "BinaryExpression",
    interpretedBy = "eval")
final class MapValueAdapter implements CallAdapter {
  @Override
  public boolean takes(Expression call) {
    return inner(call) != null;
  }

  @Override
  public @Nullable Expression inner(Expression call) {
    return ((BinaryExpression) call).left() instanceof StringToMap map ? map : null;
  }

  @Override
  public @Nullable Spec read(Expression call) {
    BinaryExpression lookUp = (BinaryExpression) call;
    return new MapAdapter().read(lookUp.left()) instanceof MapSpec map
            && lookUp.right() instanceof Literal key
            && key.value() instanceof UTF8String text
            && Literals.isBinaryString(key)
            && text.toString().indexOf('\uFFFD') < 0
        ? new MapValueSpec(map, text.toString())
        : null;
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    Expression map = new MapAdapter().examples(binding, subject).get(0);
    return List.of(
        new GetMapValue(map, Literals.of("q")),
        new ElementAt(map, Literals.of("b"), Option.empty(), true));
  }

  @Override
  public List<UTF8String> exampleRows() {
    return ExampleRows.URLS;
  }
}
