package dev.bellows.agent.internal.interpreted;

import dev.bellows.agent.internal.plan.Group;
import dev.bellows.agent.internal.plan.Plan;
import dev.bellows.agent.internal.plan.Stage;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.Request;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.ExprId;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.NamedLambdaVariable;
import org.jspecify.annotations.Nullable;

/** Evaluates an expression in the place of Spark's {@code eval}, for one thread. */
public interface Interpretation {
  @Nullable Object evaluateRow(@Nullable InternalRow row);

  /** Gives each thread an interpretation of its own. */
  static Supplier<Interpretation> of(Plan plan, Stage stage, AgentRuntime runtime) {
    if (plan instanceof Plan.Rewrite rewrite) {
      return () -> rewrite.expression()::eval;
    }
    Group group = plan instanceof Plan.Switch list ? list.index() : (Group) plan;
    Request request = stage.requestFor(group, false);
    return () -> {
      InterpretedGuard guard = new InterpretedGuard(group, request, runtime);
      return plan instanceof Plan.Switch list ? switching(guard, list) : guard;
    };
  }

  private static Interpretation switching(InterpretedGuard guard, Plan.Switch list) {
    AtomicReference<@Nullable Object> index = new AtomicReference<>();
    Expression result =
        list.result()
            .apply(
                new NamedLambdaVariable(
                    "index", list.index().root().dataType(), true, ExprId.apply(-1), index));
    return row -> {
      index.setPlain(guard.evaluateRow(row));
      return result.eval(row);
    };
  }
}
