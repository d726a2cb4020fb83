package dev.bellows.agent.internal.instrument;

import net.bytebuddy.asm.Advice;
import org.jspecify.annotations.Nullable;

/** Lets interpreted evaluation pass through a guard. Without one, it costs a field's read. */
final class EvaluateAdvice {
  /** Private and transient, so it changes neither a serial form nor a serialVersionUID. */
  static final String STATE_FIELD = "bellows$guard";

  private EvaluateAdvice() {}

  @Advice.OnMethodEnter(skipOn = Advice.OnNonDefaultValue.class)
  static @Nullable Object enter(
      @Advice.This Object expression,
      @Advice.FieldValue(value = STATE_FIELD, readOnly = false) Object field) {
    Object state = field;
    if (state != Hooks.UNGUARDED) {
      Object next = Hooks.prepare(expression, state);
      if (next != state) {
        field = next;
        state = next;
      }
    }
    return state == Hooks.UNGUARDED ? null : state;
  }

  @Advice.OnMethodExit
  @SuppressWarnings("UnusedVariable") // ByteBuddy turns the assignment into the return value.
  static void exit(
      @Advice.Enter @Nullable Object state,
      @Advice.Argument(0) Object first,
      @Advice.Argument(value = 1, optional = true) @Nullable Object second,
      @Advice.Argument(value = 2, optional = true) @Nullable Object third,
      @Advice.Argument(value = 3, optional = true) @Nullable Object fourth,
      @Advice.Return(readOnly = false) @Nullable Object result) {
    if (state != null) {
      result = Hooks.evaluate(state, first, second, third, fourth);
    }
  }
}
