package dev.bellows.agent.internal.plan;

import dev.bellows.agent.internal.plan.adapter.Bindings;
import dev.bellows.agent.internal.plan.adapter.ExpressionText;
import dev.bellows.agent.internal.plan.adapter.WrittenCalls;
import dev.bellows.agent.internal.spark.Scala;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GetTimestamp;

/**
 * Spark replaces columns by their positions before it generates code. This keeps their names, so
 * that events say {@code line RLIKE 'x'} and not {@code input[1] RLIKE 'x'}.
 */
public final class ColumnNames {
  private ColumnNames() {}

  /**
   * Spark has just bound an expression.
   *
   * @param columns an {@code AttributeSeq}
   */
  public static void keep(Expression unbound, Object columns, Expression bound) {
    boolean[] guardable = {false};
    // References that were bound before may be shared with other threads, so they stay untouched.
    boolean[] boundBefore = {false};
    Scala.forEachNode(
        unbound,
        node -> {
          guardable[0] |= Bindings.of(node) != null;
          boundBefore[0] |= node instanceof BoundReference;
        });
    if (guardable[0] && !boundBefore[0]) {
      Scala.forEachNode(
          bound,
          node -> {
            if (node instanceof BoundReference reference) {
              ExpressionText.name(reference, Scala.columnName(columns, reference.ordinal()));
            } else if (WrittenCalls.parseForDate(node) instanceof GetTimestamp parse
                && parse.exists(Scala.function(BoundReference.class::isInstance))) {
              // Binding has copied each node above a column.
              WrittenCalls.markForDate(parse);
            }
          });
    }
  }
}
