package dev.bellows.agent.internal.instrument;

import net.bytebuddy.asm.Advice;

/** Inlined into the builder of a session's state, which copies Spark's built-in functions. */
final class SessionAdvice {
  private SessionAdvice() {}

  @Advice.OnMethodEnter(suppress = Throwable.class)
  static void enter() {
    Hooks.application().sessionStarts();
  }
}
