package dev.bellows.agent.internal.instrument;

import net.bytebuddy.asm.Advice;
import net.bytebuddy.implementation.bytecode.assign.Assigner.Typing;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;

/**
 * Inlined where a filter generates its conjuncts one by one. Those that form a list are put
 * together again, so that they get one guard.
 */
final class ConjunctsAdvice {
  private ConjunctsAdvice() {}

  @Advice.OnMethodEnter(suppress = Throwable.class)
  static void enter(
      @Advice.Argument(0) CodegenContext ctx,
      @Advice.Argument(value = 5, readOnly = false, typing = Typing.DYNAMIC) Object conjuncts) {
    conjuncts = Hooks.agent().codegen().joinConjuncts(ctx, conjuncts);
  }
}
