package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.codegen.RowScope;
import net.bytebuddy.asm.Advice;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.jspecify.annotations.Nullable;

/** The same as {@link OperatorAdvice}, for a projection into an {@code UnsafeRow}. */
final class ProjectionAdvice {
  private ProjectionAdvice() {}

  @Advice.OnMethodEnter(suppress = Throwable.class)
  static @Nullable RowScope enter(
      @Advice.Argument(0) CodegenContext ctx, @Advice.Argument(1) Object expressions) {
    return Hooks.agent().codegen().enterProjection(ctx, expressions);
  }

  @Advice.OnMethodExit(onThrowable = Throwable.class)
  static void exit(
      @Advice.Enter @Nullable RowScope scope,
      @Advice.Argument(0) CodegenContext ctx,
      @Advice.Return @Nullable ExprCode code) {
    if (scope != null) {
      Hooks.agent().codegen().leave(scope, ctx, code);
    }
  }
}
