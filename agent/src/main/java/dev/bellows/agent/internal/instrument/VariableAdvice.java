package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.privacy.RowData;
import net.bytebuddy.asm.Advice;

/**
 * Inlined where the analyzer asks for the type of a SQL variable, which is before any task runs.
 */
final class VariableAdvice {
  private VariableAdvice() {}

  @Advice.OnMethodExit(suppress = Throwable.class)
  static void exit(@Advice.This Object reference) {
    RowData.variableIsRead(reference);
  }
}
