package dev.bellows.agent.internal.instrument;

import net.bytebuddy.asm.Advice;
import org.apache.spark.metrics.MetricsSystem;

/**
 * Inlined into {@code MetricsSystem.stop}, which is among a driver's or an executor's last steps.
 */
final class SparkStopAdvice {
  private SparkStopAdvice() {}

  @Advice.OnMethodEnter(suppress = Throwable.class)
  static void enter(@Advice.This MetricsSystem system) {
    Hooks.application().stopped(system);
  }
}
