package dev.bellows.agent.internal.plan;

import dev.bellows.agent.internal.spark.Scala;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.execution.ColumnarToRowExec;
import org.apache.spark.sql.execution.FilterExec;
import org.apache.spark.sql.execution.ProjectExec;
import org.jspecify.annotations.Nullable;

/** Reads Spark's operators, logical and physical. */
public final class Operators {
  private Operators() {}

  public static List<Expression> expressionsOf(Object operator) {
    return Scala.expressions(Scala.call(operator, "expressions"));
  }

  /** Leaves out a filter's condition, which stops at its first false conjunct. */
  public static List<Expression> alwaysEvaluatedBy(Object operator) {
    boolean filter =
        operator instanceof FilterExec
            || operator instanceof org.apache.spark.sql.catalyst.plans.logical.Filter;
    return filter ? List.of() : expressionsOf(operator);
  }

  public static List<Attribute> outputOf(Object operator) {
    return Scala.list(Scala.call(operator, "output")).stream().map(Attribute.class::cast).toList();
  }

  /** The child of an operator that has one. */
  public static Object childOf(Object operator) {
    return Scala.call(operator, "child");
  }

  /**
   * The scan whose current row an operator's input column is, or null. Between the two there are
   * only filters, and projections that pass the column on as it is.
   */
  public static @Nullable Object scanOf(Object operator, Attribute column) {
    Object below = childOf(operator);
    while (below instanceof FilterExec
        || (below instanceof ProjectExec && passesOn(below, column))) {
      below = childOf(below);
    }
    return below instanceof ColumnarToRowExec ? below : null;
  }

  private static boolean passesOn(Object projection, Attribute column) {
    List<Expression> named =
        expressionsOf(projection).stream()
            .filter(each -> ((NamedExpression) each).exprId().equals(column.exprId()))
            .toList();
    return !named.isEmpty() && named.stream().allMatch(Attribute.class::isInstance);
  }
}
