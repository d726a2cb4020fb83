package dev.bellows.agent.internal.instrument;

import net.bytebuddy.asm.Advice;
import org.apache.spark.SparkEnv;
import org.jspecify.annotations.Nullable;

/** Tells the agent of each driver's and executor's start. */
final class SparkStartAdvice {
  private SparkStartAdvice() {}

  @Advice.OnMethodExit(suppress = Throwable.class)
  static void exit(@Advice.Argument(0) @Nullable Object env) {
    if (env != null) {
      Hooks.application().started((SparkEnv) env);
    }
  }
}
