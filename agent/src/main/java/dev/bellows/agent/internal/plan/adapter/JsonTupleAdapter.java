package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.kernels.internal.spec.JsonTupleSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.JsonTuple;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** {@code json_tuple(subject, name, ...)}. */
@Adapts(function = "json_tuple", classes = "JsonTuple", interpretedBy = "eval")
final class JsonTupleAdapter implements CallAdapter {
  @Override
  public @Nullable Spec read(Expression call) {
    List<Expression> children = Scala.children(call);
    return Literals.read(
        JsonTupleSpec.FUNCTION, children.subList(1, children.size()), JsonTupleSpec::new);
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    return List.of(
        Scala.construct(JsonTuple.class, Scala.seq(subject, Literals.of("b"), Literals.of("a"))));
  }

  @Override
  public List<UTF8String> exampleRows() {
    return ExampleRows.DOCUMENTS;
  }
}
