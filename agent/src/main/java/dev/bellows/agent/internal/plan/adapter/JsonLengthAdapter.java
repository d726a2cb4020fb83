package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.kernels.internal.spec.JsonLengthSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.LengthOfJsonArray;
import org.apache.spark.unsafe.types.UTF8String;

/** {@code json_array_length(subject)}. */
@Adapts(
    function = "json_array_length",
    classes = {"LengthOfJsonArray", "objects.StaticInvoke"},
    interpretedBy = "eval")
final class JsonLengthAdapter implements CallAdapter {
  @Override
  public boolean takes(Expression call) {
    return StaticCalls.is(call, "lengthOfJsonArray");
  }

  @Override
  public Spec read(Expression call) {
    return new JsonLengthSpec();
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    return List.of(StaticCalls.asItRuns(new LengthOfJsonArray(subject)));
  }

  @Override
  public List<UTF8String> exampleRows() {
    return ExampleRows.DOCUMENTS;
  }
}
