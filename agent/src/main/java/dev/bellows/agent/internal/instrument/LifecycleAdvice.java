package dev.bellows.agent.internal.instrument;

import org.apache.spark.SparkEnv;
import org.apache.spark.metrics.MetricsSystem;
import org.jspecify.annotations.Nullable;

/** The advice for the methods in which an application or a session starts or stops. */
public final class LifecycleAdvice {
  private LifecycleAdvice() {}

  /** Tells the agent of each driver's and executor's start. */
  public static final class SparkStarts extends Advice {
    @Override
    @Nullable Object after(@Nullable Object nothing) {
      if (arguments[0] instanceof SparkEnv env) {
        Hooks.application().started(env);
      }
      return nothing;
    }
  }

  /**
   * For {@code MetricsSystem.start}. That is the first moment at which a driver knows its
   * application's id, which is part of each metric's name.
   */
  public static final class MetricsStart extends Advice {
    @Override
    @Nullable Object after(@Nullable Object nothing) {
      Hooks.application().metricsStarted((MetricsSystem) self());
      return nothing;
    }
  }

  /** For the builder of a session's state, which copies Spark's built-in functions. */
  public static final class SessionStarts extends Advice {
    @Override
    void before() {
      Hooks.application().sessionStarts();
    }
  }

  /**
   * For {@code MetricsSystem.report}, which a driver or an executor calls as it begins to stop. A
   * shutdown hook would be too late: a standalone worker drops what an executor prints once it has
   * signalled it to end.
   */
  public static final class SparkBeginsToStop extends Advice {
    @Override
    void before() {
      Hooks.application().beginsToStop((MetricsSystem) self());
    }
  }

  /** For {@code MetricsSystem.stop}, which is among a driver's or an executor's last steps. */
  public static final class SparkStops extends Advice {
    @Override
    void before() {
      Hooks.application().stopped((MetricsSystem) self());
    }
  }
}
