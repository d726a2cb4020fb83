package dev.bellows.agent.internal.instrument;

import net.bytebuddy.asm.Advice;
import org.apache.spark.SparkEnv;
import org.apache.spark.metrics.MetricsSystem;
import org.jspecify.annotations.Nullable;

/** What is inlined where an application or a session starts or stops. */
final class LifecycleAdvice {
  private LifecycleAdvice() {}

  /** Tells the agent of each driver's and executor's start. */
  static final class SparkStarts {

    @Advice.OnMethodExit(suppress = Throwable.class)
    static void exit(@Advice.Argument(0) @Nullable Object env) {
      if (env != null) {
        Hooks.application().started((SparkEnv) env);
      }
    }
  }

  /**
   * Inlined into {@code MetricsSystem.start}. That is the first moment at which a driver knows its
   * application's id, which is part of each metric's name.
   */
  static final class MetricsStart {

    @Advice.OnMethodExit(suppress = Throwable.class)
    static void exit(@Advice.This MetricsSystem system) {
      Hooks.application().metricsStarted(system);
    }
  }

  /** Inlined into the builder of a session's state, which copies Spark's built-in functions. */
  static final class SessionStarts {

    @Advice.OnMethodEnter(suppress = Throwable.class)
    static void enter() {
      Hooks.application().sessionStarts();
    }
  }

  /**
   * Inlined into {@code MetricsSystem.report}, which a driver or an executor calls as it begins to
   * stop. A shutdown hook would be too late: a standalone worker drops what an executor prints once
   * it has signalled it to end.
   */
  static final class SparkBeginsToStop {

    @Advice.OnMethodEnter(suppress = Throwable.class)
    static void enter(@Advice.This MetricsSystem system) {
      Hooks.application().beginsToStop(system);
    }
  }

  /**
   * Inlined into {@code MetricsSystem.stop}, which is among a driver's or an executor's last steps.
   */
  static final class SparkStops {

    @Advice.OnMethodEnter(suppress = Throwable.class)
    static void enter(@Advice.This MetricsSystem system) {
      Hooks.application().stopped(system);
    }
  }
}
