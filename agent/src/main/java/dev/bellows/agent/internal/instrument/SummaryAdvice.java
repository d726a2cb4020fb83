package dev.bellows.agent.internal.instrument;

import net.bytebuddy.asm.Advice;
import org.apache.spark.metrics.MetricsSystem;

/**
 * Inlined into {@code MetricsSystem.report}, which a driver or an executor calls as it begins to
 * stop. A shutdown hook would be too late: a standalone worker drops what an executor prints once
 * it has signalled it to end.
 */
final class SummaryAdvice {
  private SummaryAdvice() {}

  @Advice.OnMethodEnter(suppress = Throwable.class)
  static void enter(@Advice.This MetricsSystem system) {
    Hooks.application().beginsToStop(system);
  }
}
