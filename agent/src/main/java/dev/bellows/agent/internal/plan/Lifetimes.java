package dev.bellows.agent.internal.plan;

import dev.bellows.agent.internal.plan.adapter.Bindings;
import dev.bellows.agent.internal.spark.Scala;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.NamedLambdaVariable;
import org.apache.spark.sql.catalyst.expressions.objects.LambdaVariable;
import org.apache.spark.sql.execution.CodegenSupport;
import org.apache.spark.sql.execution.FilterExec;
import org.apache.spark.sql.execution.InputAdapter;
import org.apache.spark.sql.execution.ProjectExec;
import org.apache.spark.sql.execution.WholeStageCodegenExec;
import org.apache.spark.sql.execution.aggregate.HashAggregateExec;

/**
 * Shows where the values of generated code end with their row, so that a result needs no bytes of
 * its own.
 *
 * <p>Spark's expressions in a filter or a projection copy what they keep, since a scan's strings
 * are overwritten by the next row too. A hash aggregate copies its keys and has no string in its
 * buffers, and the end of a stage writes an {@code UnsafeRow}. Any other operator may keep a value.
 *
 * <p>So may a user's code, which can also write to the subject's bytes while a result still points
 * into them. That includes code in the operators below, because Spark computes a column only where
 * it is first read.
 */
public final class Lifetimes {
  private Lifetimes() {}

  /** For the values that an operator of a whole-stage class computes. */
  public static boolean endWithTheRow(Object operator) {
    Object last = operator;
    while (last instanceof FilterExec || last instanceof ProjectExec) {
      last = ((CodegenSupport) last).parent();
    }
    return (last instanceof WholeStageCodegenExec || last instanceof HashAggregateExec)
        && runsOnlySpark(last);
  }

  /** For expressions that read a row, and whose values are written to an {@code UnsafeRow}. */
  public static boolean endWithTheRow(List<Expression> expressions) {
    return runOnlySpark(expressions);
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

  /** Looks at an operator and at all below it in its stage. */
  private static boolean runsOnlySpark(Object operator) {
    return operator instanceof InputAdapter
        || (runOnlySpark(Operators.expressionsOf(operator))
            && Scala.list(Scala.call(operator, "children")).stream()
                .allMatch(Lifetimes::runsOnlySpark));
  }

  private static boolean runOnlySpark(List<Expression> expressions) {
    return expressions.stream()
        .noneMatch(
            each ->
                Scala.anyNode(each, node -> UserCode.mayRunIn(node) && Bindings.of(node) == null));
  }
}
