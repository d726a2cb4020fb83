package dev.bellows.agent.internal.plan;

import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.UserDefinedExpression;
import org.apache.spark.sql.catalyst.expressions.objects.InvokeLike;

/** Tells where an expression may run code that is not Spark's, and that keeps to no rule. */
public final class UserCode {
  private UserCode() {}

  public static boolean mayRunIn(Expression node) {
    return node instanceof UserDefinedExpression
        || node instanceof InvokeLike
        || !node.getClass().getName().startsWith("org.apache.spark.");
  }
}
