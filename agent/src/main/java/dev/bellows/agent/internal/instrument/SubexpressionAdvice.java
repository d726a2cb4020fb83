package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.plan.HiddenCalls;
import net.bytebuddy.asm.Advice;
import net.bytebuddy.implementation.bytecode.assign.Assigner.Typing;
import org.apache.spark.sql.catalyst.expressions.EquivalentExpressions;

/** Inlined where Spark has found its common subexpressions: see {@link HiddenCalls}. */
final class SubexpressionAdvice {
  private SubexpressionAdvice() {}

  @Advice.OnMethodExit(suppress = Throwable.class)
  static void exit(
      @Advice.This EquivalentExpressions search,
      @Advice.Return(readOnly = false, typing = Typing.DYNAMIC) Object common) {
    common = Hooks.agent().codegen().commonSubexpressions(search, common);
  }
}
