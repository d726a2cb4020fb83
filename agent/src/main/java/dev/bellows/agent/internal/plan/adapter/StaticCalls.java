package dev.bellows.agent.internal.plan.adapter;

import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.RuntimeReplaceable;
import org.apache.spark.sql.catalyst.expressions.objects.StaticInvoke;

/** Functions that Spark 3 evaluates itself, and Spark 4 replaces by a call of a static method. */
final class StaticCalls {
  private static final String OWNER = Bindings.EXPRESSIONS + "json.JsonExpressionUtils";

  private StaticCalls() {}

  /** Whether an expression of a function's own class, or a static call, is that function. */
  static boolean is(Expression call, String method) {
    return call instanceof StaticInvoke invoke
        ? invoke.functionName().equals(method) && invoke.staticObject().getName().equals(OWNER)
        : !(call instanceof RuntimeReplaceable);
  }

  /** What this release runs for a call. */
  static Expression asItRuns(Expression call) {
    return call instanceof RuntimeReplaceable replaceable ? replaceable.replacement() : call;
  }
}
