package dev.bellows.agent.internal.plan;

import dev.bellows.agent.internal.runtime.evaluator.Results;
import dev.bellows.agent.internal.spark.Session;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;

/** Catalyst's own expressions and rows, for tests that need no session. */
public final class Trees {
  public static final Expression S = new BoundReference(0, DataTypes.StringType, true);
  public static final Expression T = new BoundReference(1, DataTypes.StringType, true);

  private Trees() {}

  public static Expression text(String value) {
    return new Literal(UTF8String.fromString(value), DataTypes.StringType);
  }

  public static InternalRow row(String... values) {
    return new GenericInternalRow(Arrays.stream(values).map(UTF8String::fromString).toArray());
  }

  /** The value in a form that can be compared, or the class and message of what was thrown. */
  public static Object outcomeOf(Supplier<Object> evaluation) {
    try {
      return Results.comparable(evaluation.get());
    } catch (Exception thrown) {
      return thrown.getClass() + ": " + thrown.getMessage();
    }
  }

  /** Does some work under settings with which each row meets its kernel, and none is a sample. */
  public static <V> V onKernels(Supplier<V> work) {
    return Session.withSettings(
        Map.of("spark.bellows.adaptive", "false", "spark.bellows.sample", "0"), work);
  }
}
