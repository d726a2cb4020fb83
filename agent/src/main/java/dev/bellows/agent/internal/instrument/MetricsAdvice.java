package dev.bellows.agent.internal.instrument;

import net.bytebuddy.asm.Advice;
import org.apache.spark.metrics.MetricsSystem;

/**
 * Inlined into {@code MetricsSystem.start}. That is the first moment at which a driver knows its
 * application's id, which is part of each metric's name.
 */
final class MetricsAdvice {
  private MetricsAdvice() {}

  @Advice.OnMethodExit(suppress = Throwable.class)
  static void exit(@Advice.This MetricsSystem system) {
    Hooks.application().metricsStarted(system);
  }
}
