package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.privacy.RowData;
import net.bytebuddy.asm.Advice;

/**
 * Inlined into the one way from a reference to its SQL variable, which analyzer and optimizer take.
 */
final class VariableAdvice {
  private VariableAdvice() {}

  @Advice.OnMethodExit(suppress = Throwable.class)
  static void exit(@Advice.Return Object variable) {
    RowData.variableIsRead(variable);
  }
}
