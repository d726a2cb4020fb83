package dev.bellows.agent.internal.plan;

import dev.bellows.agent.internal.plan.adapter.Bindings;
import dev.bellows.agent.internal.spark.Scala;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.NamedLambdaVariable;
import org.apache.spark.sql.catalyst.expressions.UserDefinedExpression;
import org.apache.spark.sql.catalyst.expressions.objects.InvokeLike;
import org.apache.spark.sql.catalyst.expressions.objects.LambdaVariable;
import org.apache.spark.sql.execution.CodegenSupport;
import org.apache.spark.sql.execution.FilterExec;
import org.apache.spark.sql.execution.ProjectExec;
import org.apache.spark.sql.execution.WholeStageCodegenExec;
import org.apache.spark.sql.execution.aggregate.HashAggregateExec;

/**
 * Shows where the values of generated code end with their row, so that a result needs no bytes of
 * its own.
 *
 * <p>A filter or a projection keeps nothing from one row to the next. A hash aggregate copies its
 * keys and has no string in its buffers, and the end of a stage writes an {@code UnsafeRow}. Any
 * other operator may keep a value. So may a user's code, which can also write to the subject's
 * bytes while a result still points into them.
 */
public final class Lifetimes {
  private Lifetimes() {}

  /** For the values that an operator of a whole-stage class computes. */
  public static boolean endWithTheRow(Object operator) {
    Object at = operator;
    while (at instanceof FilterExec || at instanceof ProjectExec) {
      if (!endWithTheRow(Operators.expressionsOf(at))) {
        return false;
      }
      at = ((CodegenSupport) at).parent();
    }
    return at instanceof WholeStageCodegenExec
        || (at instanceof HashAggregateExec && endWithTheRow(Operators.expressionsOf(at)));
  }

  /** For expressions whose values are written to an {@code UnsafeRow}. */
  public static boolean endWithTheRow(List<Expression> expressions) {
    return expressions.stream()
        .noneMatch(
            each -> Scala.anyNode(each, node -> mayRunUserCode(node) && Bindings.of(node) == null));
  }

  /**
   * Whether a call has one value for each row. In a lambda it may have many, which are all kept
   * until the last is made.
   */
  public static boolean hasOneValue(Expression call) {
    return call.deterministic()
        && !Scala.anyNode(
            call, node -> node instanceof NamedLambdaVariable || node instanceof LambdaVariable);
  }

  public static boolean mayRunUserCode(Expression node) {
    return node instanceof UserDefinedExpression
        || node instanceof InvokeLike
        || !node.getClass().getName().startsWith("org.apache.spark.");
  }
}
