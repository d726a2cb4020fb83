package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.plan.ColumnNames;
import net.bytebuddy.asm.Advice;
import org.apache.spark.sql.catalyst.expressions.Expression;

/** Shows the agent each expression whose columns Spark has replaced by their positions. */
final class BindAdvice {
  private BindAdvice() {}

  @Advice.OnMethodExit(suppress = Throwable.class)
  static void exit(
      @Advice.Argument(0) Expression unbound,
      @Advice.Argument(1) Object columns,
      @Advice.Return Expression bound) {
    ColumnNames.keep(unbound, columns, bound);
  }
}
