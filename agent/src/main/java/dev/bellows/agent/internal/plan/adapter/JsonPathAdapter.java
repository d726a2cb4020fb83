package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.kernels.internal.spec.JsonPathSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GetJsonObject;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** {@code get_json_object(subject, path)}. */
@Adapts(function = "get_json_object", classes = "GetJsonObject", interpretedBy = "eval")
final class JsonPathAdapter implements CallAdapter {
  @Override
  public @Nullable Spec read(Expression call) {
    return Literals.read(
        JsonPathSpec.FUNCTION,
        List.of(((GetJsonObject) call).path()),
        texts -> new JsonPathSpec(texts.get(0)));
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    return Stream.of("$.a", "$['b'][1]", "$.b[*]", "$.b[*].c[*]")
        .<Expression>map(path -> new GetJsonObject(subject, Literals.of(path)))
        .toList();
  }

  @Override
  public List<UTF8String> exampleRows() {
    return ExampleRows.DOCUMENTS;
  }
}
