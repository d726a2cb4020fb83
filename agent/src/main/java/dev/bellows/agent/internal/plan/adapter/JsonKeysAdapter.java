package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.kernels.internal.spec.JsonKeysSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.JsonObjectKeys;
import org.apache.spark.unsafe.types.UTF8String;

/** {@code json_object_keys(subject)}. */
@Adapts(
    function = "json_object_keys",
    classes = {"JsonObjectKeys", "objects.StaticInvoke"},
    interpretedBy = "eval")
final class JsonKeysAdapter implements CallAdapter {
  @Override
  public boolean takes(Expression call) {
    return StaticCalls.is(call, "jsonObjectKeys");
  }

  @Override
  public Spec read(Expression call) {
    return new JsonKeysSpec();
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    return List.of(StaticCalls.asItRuns(new JsonObjectKeys(subject)));
  }

  @Override
  public List<UTF8String> exampleRows() {
    return ExampleRows.DOCUMENTS;
  }
}
