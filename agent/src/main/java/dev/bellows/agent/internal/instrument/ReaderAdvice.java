package dev.bellows.agent.internal.instrument;

import static net.bytebuddy.implementation.bytecode.assign.Assigner.Typing.DYNAMIC;

import dev.bellows.agent.internal.reader.FieldGuard;
import dev.bellows.agent.internal.reader.SeenFormatters;
import net.bytebuddy.asm.Advice;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** What is inlined into the readers and their formatters. */
final class ReaderAdvice {
  private ReaderAdvice() {}

  /**
   * Inlined into the methods by which a reader gets its formatters, which it calls for each field.
   * A formatter is shown to the agent the first time. Those of expressions never come this way.
   */
  static final class GetFormatter {
    static final String STATE_FIELD = "bellows$seen";

    @Advice.OnMethodExit(suppress = Throwable.class)
    static void exit(
        @Advice.Origin("#t") String reader,
        @Advice.Origin("#m") String method,
        @Advice.FieldValue(value = STATE_FIELD, readOnly = false) @Nullable Object field,
        @Advice.Return Object formatter) {
      SeenFormatters seen = (SeenFormatters) field;
      if (seen == null || !seen.contains(formatter)) {
        field = new SeenFormatters(formatter, seen);
        Hooks.agent().guardFormatter(formatter, reader, method);
      }
    }
  }

  /**
   * Lets a formatter's parsing pass through its guard. Without one, it costs a field's read.
   *
   * <p>Spark's code runs in its own frame, so its exceptions keep their stack traces, and unwind no
   * more frames than without the agent.
   */
  @SuppressWarnings("UnusedVariable") // ByteBuddy gives assignments to parameters their effect.
  static final class Parse {

    @Advice.OnMethodEnter(skipOn = Advice.OnNonDefaultValue.class)
    static boolean enter(
        @Advice.FieldValue(FieldGuard.FIELD) @Nullable Object field,
        @Advice.Argument(0) String text,
        @Advice.Argument(value = 1, optional = true, typing = DYNAMIC) @Nullable Object allowsZone,
        @Advice.Local("asked") @Nullable FieldGuard asked) {
      FieldGuard guard = (FieldGuard) field;
      if (guard == null || !guard.takes(text, allowsZone)) {
        return false;
      }
      asked = guard;
      return guard.answers(text);
    }

    @Advice.OnMethodExit(onThrowable = Throwable.class)
    static void exit(
        @Advice.Enter boolean answered,
        @Advice.Local("asked") @Nullable FieldGuard asked,
        @Advice.Origin("#r") String returnType,
        @Advice.Return(readOnly = false, typing = DYNAMIC) Object result,
        @Advice.Thrown(readOnly = false) @Nullable Throwable thrown) {
      if (asked != null && (answered || asked.overrules(thrown == null ? result : thrown))) {
        result = returnType.equals("scala.Option") ? Option.apply(asked.answer()) : asked.answer();
        thrown = null;
      }
    }
  }
}
