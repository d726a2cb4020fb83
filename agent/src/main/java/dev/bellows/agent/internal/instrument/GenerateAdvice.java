package dev.bellows.agent.internal.instrument;

import net.bytebuddy.asm.Advice;
import net.bytebuddy.implementation.bytecode.assign.Assigner.Typing;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.jspecify.annotations.Nullable;

/** Lets {@code doGenCode} return a guard's code. */
final class GenerateAdvice {
  private GenerateAdvice() {}

  @Advice.OnMethodEnter(skipOn = Advice.OnNonDefaultValue.class)
  static @Nullable Object enter(
      @Advice.This Expression expression,
      @Advice.Argument(0) CodegenContext ctx,
      @Advice.Argument(1) ExprCode result) {
    return Hooks.agent().codegen().generate(expression, ctx, result);
  }

  @Advice.OnMethodExit
  @SuppressWarnings("UnusedVariable") // ByteBuddy turns the assignment into the return value.
  static void exit(
      @Advice.Enter @Nullable Object guarded,
      @Advice.Return(readOnly = false, typing = Typing.DYNAMIC) Object code) {
    if (guarded != null) {
      code = guarded;
    }
  }
}
