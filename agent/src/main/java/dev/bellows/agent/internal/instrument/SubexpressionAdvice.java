package dev.bellows.agent.internal.instrument;

import net.bytebuddy.asm.Advice;
import net.bytebuddy.implementation.bytecode.assign.Assigner.Typing;
import org.apache.spark.sql.catalyst.expressions.Expression;

/**
 * Inlined into Spark's search for common subexpressions. It would otherwise find the {@code split}
 * under two pieces, and build the array that their guards do without.
 */
final class SubexpressionAdvice {
  private SubexpressionAdvice() {}

  @Advice.OnMethodExit(suppress = Throwable.class)
  static void exit(
      @Advice.Argument(0) Expression expression,
      @Advice.Return(readOnly = false, typing = Typing.DYNAMIC) Object children) {
    children = Hooks.agent().codegen().evaluatedChildren(expression, children);
  }
}
