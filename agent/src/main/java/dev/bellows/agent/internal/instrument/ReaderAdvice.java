package dev.bellows.agent.internal.instrument;

import net.bytebuddy.asm.Advice;
import org.jspecify.annotations.Nullable;

/**
 * Inlined into the methods by which a reader gets its formatters, which it calls for each field. A
 * formatter is offered a guard the first time. Those of expressions never come this way.
 */
final class ReaderAdvice {
  static final String STATE_FIELD = "bellows$offered";

  private ReaderAdvice() {}

  @Advice.OnMethodExit(suppress = Throwable.class)
  static void exit(
      @Advice.Origin("#t") String reader,
      @Advice.Origin("#m") String method,
      @Advice.FieldValue(value = STATE_FIELD, readOnly = false) @Nullable Object field,
      @Advice.Return Object formatter) {
    Offered offered = (Offered) field;
    if (offered == null || !offered.contains(formatter)) {
      field = new Offered(formatter, offered);
      Hooks.agent().guardFormatter(formatter, reader, method);
    }
  }
}
