package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.alarm.ClusterAlarm;
import dev.bellows.agent.internal.log.SparkLog;
import dev.bellows.agent.internal.metrics.BellowsSource;
import dev.bellows.agent.internal.metrics.Summary;
import dev.bellows.agent.internal.recording.Recorder;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.Faults;
import dev.bellows.agent.internal.settings.Version;
import dev.bellows.agent.internal.spark.Deployment;
import dev.bellows.agent.internal.table.ClusterTable;
import dev.bellows.agent.internal.table.Tally;
import dev.bellows.text.internal.Printable;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.apache.spark.SparkEnv;
import org.apache.spark.metrics.MetricsSystem;
import org.jspecify.annotations.Nullable;

/**
 * What the agent does as a Spark application starts and stops in this JVM. A notebook's JVM may run
 * several, one after the other. Each step may be announced twice, and throws nothing.
 */
public final class Application {
  private final AgentRuntime runtime;
  private final @Nullable Recorder recorder;
  private final ClusterTable table;
  private final ClusterAlarm alarm;
  private final Summary summary;

  /** Spark 4 stops plugins before listeners, whose queries still find the environment. */
  private final Set<SparkEnv> ended = Collections.newSetFromMap(new WeakHashMap<>());

  private @Nullable SparkEnv running;
  private @Nullable MetricsSystem metrics;

  Application(AgentRuntime runtime, Tally tally, ClusterAlarm alarm, @Nullable Recorder recorder) {
    this.alarm = alarm;
    this.runtime = runtime;
    this.recorder = recorder;
    table = new ClusterTable(runtime, tally);
    summary = new Summary(runtime.counts());
  }

  /** Spark has made the environment of a driver or an executor. */
  public synchronized void started(SparkEnv env) {
    if (env == running || ended.contains(env)) {
      return;
    }
    if (running != null) {
      stopped(running.metricsSystem());
    }
    running = env;
    SparkLog.handOverToSpark();
    Deployment deployment = new Deployment(env, Version.CURRENT);
    attempt(
        "its check of the deployment", () -> deployment.check(runtime.environment().warnings()));
    attempt(
        "failing a query after a mismatch", () -> alarm.open(env, deployment, runtime::condemn));
    attempt("bellows()", () -> table.open(env, deployment));
    if (recorder != null) {
      attempt("its recording", () -> recorder.applicationStarts(env));
    }
  }

  /** On an executor with -javaagent, this comes before {@link #started}. */
  public synchronized void metricsStarted(MetricsSystem system) {
    if (system != metrics && evaluatesRows(system) && !faults().isAgentOff()) {
      metrics = system;
      attempt("its metrics", () -> BellowsSource.register(system, runtime.counts()));
      if (system.instance().equals("executor")) {
        attempt("its summary", summary::warmUp);
      }
    }
  }

  /** Spark is about to build a session's state. */
  public void sessionStarts() {
    catchUp();
    attempt("bellows()", table::register);
  }

  /** The driver or the executor with these metrics begins to stop, or a job flushes them. */
  public synchronized void beginsToStop(MetricsSystem system) {
    if (!belongsToIt(system)) {
      return;
    }
    if (!faults().isAgentOff()) {
      attempt("its summary", summary::log);
    }
    attempt("bellows()", table::flush);
  }

  /** It evaluates no more rows. */
  public synchronized void stopped(MetricsSystem system) {
    if (belongsToIt(system)) {
      ended.add(running);
      running = null;
      if (recorder != null) {
        attempt("its recording", recorder::applicationStopped);
      }
    }
  }

  /** That of the application which runs now. */
  public Tally tally() {
    catchUp();
    return table.tally();
  }

  /** Where an earlier application's plugin loaded the agent, nothing announces the present one. */
  private void catchUp() {
    SparkEnv env = SparkEnv.get();
    if (env != null && !env.isStopped()) {
      started(env);
    }
  }

  private Faults faults() {
    return runtime.faults();
  }

  /** Masters, workers and other daemons have metrics systems too. */
  private static boolean evaluatesRows(MetricsSystem system) {
    return Set.of("driver", "executor").contains(system.instance());
  }

  private boolean belongsToIt(MetricsSystem system) {
    return running != null && running.metricsSystem() == system;
  }

  private void attempt(String part, Runnable step) {
    try {
      step.run();
    } catch (Throwable fault) {
      runtime
          .environment()
          .warnings()
          .warnOnce(Printable.of("Bellows goes on without " + part + ": " + fault));
    }
  }
}
