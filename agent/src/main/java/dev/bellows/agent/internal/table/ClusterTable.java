package dev.bellows.agent.internal.table;

import dev.bellows.agent.internal.privacy.Sessions;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.settings.Setting;
import dev.bellows.agent.internal.settings.Settings;
import dev.bellows.agent.internal.settings.Version;
import dev.bellows.agent.internal.spark.Deployment;
import dev.bellows.agent.internal.spark.Endpoint;
import dev.bellows.agent.internal.spark.Session;
import java.util.List;
import java.util.function.Predicate;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkEnv;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/**
 * This JVM's part in {@code bellows()}. The driver asks the executors for their counts when the
 * table is read, so it is current after any query, and costs tasks nothing.
 */
public final class ClusterTable {
  private final AgentRuntime runtime;
  private final Tally tally;

  /** Null in local mode, and on an executor whose driver would not understand it. */
  private volatile @Nullable Endpoint endpoint;

  private volatile boolean showsAllSessions;
  private boolean registered;

  public ClusterTable(AgentRuntime runtime, Tally tally) {
    this.runtime = runtime;
    this.tally = tally;
  }

  public Tally tally() {
    return tally;
  }

  /** Starts an application's table, without the counts of this JVM's earlier ones. */
  public void open(SparkEnv env, Deployment deployment) {
    runtime.report();
    tally.take();
    showsAllSessions = Session.ofApplication(env).isSet(Setting.SHOW_ALL_SESSIONS, "");
    Endpoint opened = null;
    if (deployment.isOnDriver() && !deployment.isLocal()) {
      opened = new DriverEndpoint(env.rpcEnv(), tally);
    } else if (!deployment.isOnDriver() && deployment.driverMatches()) {
      opened = new ExecutorEndpoint(env, tally, runtime::report);
    }
    endpoint = opened;
    if (opened != null) {
      env.rpcEnv().setupEndpoint(DriverEndpoint.NAME, opened);
    }
  }

  /** Adds the function, for sessions that start from now on. */
  public synchronized void register() {
    if (!registered) {
      registered = true;
      TableFunction.register(this::read);
    }
  }

  /** An executor sends its last counts. */
  public void flush() {
    if (endpoint instanceof ExecutorEndpoint executor) {
      executor.flush();
    }
  }

  private Table read(SparkSession reader) {
    SparkContext context = reader.sparkContext();
    List<Object> executors = TableFunction.executorsOf(context);
    int withAgent =
        endpoint instanceof DriverEndpoint driver
            ? driver.gather(executors, runtime.environment().warnings())
            : context.isLocal() ? 1 : 0;
    runtime.report();
    Predicate<String> isShown =
        showsAllSessions ? session -> true : Sessions.nameOf(reader)::equals;
    return new Table(TableLine.of(tally.read(), isShown), state(), withAgent, executors.size());
  }

  private String state() {
    Settings settings =
        new Settings(Session.settings(Setting.SPARK_PREFIX), Settings.systemProperties());
    if (runtime.faults().isAgentOff()) {
      return "Bellows is off after a fault, which the driver's log names.";
    }
    return settings.optionsFor("").disabledBy() != null
        ? "Bellows is idle, as bellows.enabled is false."
        : "Bellows " + Version.CURRENT + " is on, and no query has had an expression for it yet.";
  }
}
