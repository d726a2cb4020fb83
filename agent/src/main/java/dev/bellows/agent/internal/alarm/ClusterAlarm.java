package dev.bellows.agent.internal.alarm;

import dev.bellows.agent.internal.log.Warnings;
import dev.bellows.agent.internal.runtime.site.Alarm;
import dev.bellows.agent.internal.runtime.site.KernelName;
import dev.bellows.agent.internal.spark.Deployment;
import dev.bellows.agent.internal.spark.Session;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.jspecify.annotations.Nullable;

/** The {@link Alarm} of a JVM, which may run several applications one after the other. */
public final class ClusterAlarm implements Alarm {
  private final Warnings warnings;
  private volatile int application;

  /** Null before the first application, and on an executor whose driver would not understand it. */
  private volatile @Nullable AlarmEndpoint endpoint;

  public ClusterAlarm(Warnings warnings) {
    this.warnings = warnings;
  }

  /**
   * A driver or an executor starts.
   *
   * @param condemn retires a kernel in this JVM
   */
  public synchronized void open(
      SparkEnv env, Deployment deployment, Function<KernelName, Exposure> condemn) {
    application++;
    endpoint = null;
    if (deployment.isOnDriver() || deployment.driverMatches()) {
      Function<KernelName, Report> reporting = kernel -> reportOf(kernel, condemn.apply(kernel));
      AlarmEndpoint opened =
          deployment.isOnDriver()
              ? new OnDriver(env.rpcEnv(), reporting)
              : new OnExecutor(env, reporting);
      if (!deployment.isLocal()) {
        env.rpcEnv().setupEndpoint(AlarmEndpoint.NAME, opened);
      }
      endpoint = opened;
    }
  }

  @Override
  public @Nullable Work currentWork() {
    TaskContext task = TaskContext.get();
    return task == null ? null : new Work(application, task.stageId(), Session.queryId());
  }

  @Override
  public boolean reachesTheDriver() {
    return endpoint != null || application == 0;
  }

  @Override
  public boolean raise(KernelName kernel, Exposure here) {
    AlarmEndpoint open = endpoint;
    try {
      return open == null ? here.hasUncheckedRows() : open.raise(reportOf(kernel, here));
    } catch (Exception thrown) {
      warnings.warnOnce(
          "Bellows could not tell the driver of a wrong kernel: " + thrown.getClass().getName());
      return true;
    }
  }

  private Report reportOf(KernelName kernel, Exposure exposure) {
    List<Work> atRisk =
        exposure.atRisk().stream().filter(work -> work.application() == application).toList();
    return new Report(
        kernel,
        exposure.hasUncheckedRows(),
        atRisk.stream().map(Work::stage).toList(),
        atRisk.stream().flatMap(work -> Stream.ofNullable(work.query())).toList());
  }
}
