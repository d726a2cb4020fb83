package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.spark.Session;
import dev.bellows.kernels.internal.spec.MapSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.StringToMap;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** {@code str_to_map(subject, pairDelimiter, keyDelimiter)}. */
@Adapts(function = "str_to_map", classes = "StringToMap")
final class MapAdapter implements CallAdapter {
  @Override
  public @Nullable Spec read(Expression call) {
    StringToMap map = (StringToMap) call;
    return Literals.read(
        MapSpec.FUNCTION,
        List.of(map.pairDelim(), map.keyValueDelim()),
        texts ->
            new MapSpec(
                texts.get(0),
                texts.get(1),
                Session.lastMapKeyWins(),
                Literals.collationId(map.text())));
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    return List.of(new StringToMap(subject, Literals.of("&"), Literals.of("=")));
  }

  @Override
  public List<UTF8String> exampleRows() {
    return ExampleRows.URLS;
  }
}
