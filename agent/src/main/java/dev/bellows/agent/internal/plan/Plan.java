package dev.bellows.agent.internal.plan;

import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.catalyst.expressions.Expression;

/** What the agent does in the place of an expression. */
public sealed interface Plan permits Group, Plan.Switch, Plan.Rewrite {
  /** False for a group that is left to Spark. */
  default boolean isGuarded() {
    return true;
  }

  /**
   * A guard finds the first true one of some conditions, or the truth of each, and Spark's own
   * expressions make the result of that.
   *
   * @param result given an expression for the guard's answer, which is NULL if the subject is
   * @param outcomes the parts of the original expression that the result evaluates. If there are
   *     any, the last is also that for a NULL subject.
   */
  record Switch(Group index, UnaryOperator<Expression> result, List<Expression> outcomes)
      implements Plan {}

  /** An expression with the same answers and errors, whose parts are planned in their turn. */
  record Rewrite(Expression expression) implements Plan {}
}
