package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.codegen.RowScope;
import net.bytebuddy.asm.Advice;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.jspecify.annotations.Nullable;

/** Shows the agent an operator's expressions together, while Spark generates its code for a row. */
final class OperatorAdvice {
  private OperatorAdvice() {}

  @Advice.OnMethodEnter(suppress = Throwable.class)
  static @Nullable RowScope enter(
      @Advice.This Object operator,
      @Advice.Argument(0) CodegenContext ctx,
      @Advice.Argument(1) Object variables) {
    return Hooks.agent().codegen().enterOperator(operator, ctx, variables);
  }

  @Advice.OnMethodExit(onThrowable = Throwable.class)
  static void exit(
      @Advice.Enter @Nullable RowScope scope,
      @Advice.Argument(0) CodegenContext ctx,
      @Advice.Return(readOnly = false) @Nullable String code) {
    if (scope != null) {
      code = Hooks.agent().codegen().leave(scope, ctx, code);
    }
  }
}
