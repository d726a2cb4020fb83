package dev.bellows.benchmarks.internal.timing;

import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToLongFunction;
import org.apache.spark.SparkContext;
import org.apache.spark.executor.TaskMetrics;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;

/** Adds up one of the times that Spark measures for each task. */
public final class TaskTime extends SparkListener {
  private final SparkContext context;
  private final ToLongFunction<TaskMetrics> metric;
  private final AtomicLong sum = new AtomicLong();

  private TaskTime(SparkContext context, ToLongFunction<TaskMetrics> metric) {
    this.context = context;
    this.metric = metric;
  }

  public static TaskTime listenTo(SparkContext context, ToLongFunction<TaskMetrics> metric) {
    TaskTime time = new TaskTime(context, metric);
    context.addSparkListener(time);
    return time;
  }

  @Override
  public void onTaskEnd(SparkListenerTaskEnd end) {
    if (end.taskMetrics() != null) {
      sum.addAndGet(metric.applyAsLong(end.taskMetrics()));
    }
  }

  /** The time of the tasks that ended since the last call, in the metric's unit. */
  public long take() throws TimeoutException {
    context.listenerBus().waitUntilEmpty();
    return sum.getAndSet(0);
  }
}
