package dev.bellows.agent.internal.plan.adapter;

import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.unsafe.types.UTF8String;

/**
 * Ties one kind of Spark's code to the agent. Its {@link Adapts} annotation says which, and is all
 * that the rest of the agent needs to instrument it and to try it in a canary.
 */
public sealed interface Adapter
    permits CallAdapter,
        ListAdapter,
        FlagsAdapter,
        LambdaAdapter,
        ReaderAdapter,
        JsonRecordAdapter,
        JsonInferenceAdapter,
        CsvLineAdapter,
        CsvInferenceAdapter {
  /**
   * Whether an expression of one of its classes is for this adapter, and not for another of that
   * class. It asks no child for its type, which an unresolved one would answer with an exception.
   */
  default boolean takes(Expression expression) {
    return true;
  }

  /**
   * Expressions for the canary. On the {@link #exampleRows}, they reach each rule of the function
   * that is known to have changed between Spark's releases.
   *
   * @param binding that of one of the adapter's annotations
   */
  List<Expression> examples(Binding binding, Expression subject);

  /** Whether it is right that so many sites answer rows and live on, once the examples have run. */
  default boolean leavesSites(long sites, List<Expression> examples) {
    return sites == examples.size();
  }

  /** Spark raises no error for these. Each example's kernel answers some of them. */
  default List<UTF8String> exampleRows() {
    return ExampleRows.TEXT;
  }
}
