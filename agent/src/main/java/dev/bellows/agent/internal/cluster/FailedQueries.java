package dev.bellows.agent.internal.cluster;

import dev.bellows.agent.internal.runtime.fault.Exposure;
import dev.bellows.agent.internal.spark.Daemons;
import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.agent.internal.spark.Session;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.locks.LockSupport;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkContext$;
import org.apache.spark.SparkException;
import org.apache.spark.scheduler.ActiveJob;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.SQLExecution;
import org.jspecify.annotations.Nullable;
import scala.Option;

/**
 * Fails the driver's queries that have taken unchecked rows of a wrong kernel.
 *
 * <p>An exception in a task would not do: Spark tries the task again, and a reader may swallow what
 * is thrown. So stages are cancelled. The scheduler takes events in order, and no task that ends
 * later can make their jobs succeed.
 *
 * <p>A query may be past such a stage, since adaptive execution runs each as a job of its own. So
 * all its jobs are cancelled until it ends. If it ends well all the same, or is run again on the
 * shuffle files that it has left, it fails then.
 */
public final class FailedQueries {
  private static final long POLL_NANOS = Duration.ofMillis(5).toNanos();

  /** By Spark's {@code QueryExecution}, which a DataFrame keeps. */
  private static final Map<Object, String> REASONS =
      Collections.synchronizedMap(new WeakHashMap<>());

  private FailedQueries() {}

  /** What the query that this thread has just run is to throw, if anything. */
  public static @Nullable Throwable failureOf(SparkSession session) {
    String query =
        REASONS.isEmpty() ? null : session.sparkContext().getLocalProperty(Session.QUERY_ID);
    String reason = query == null ? null : REASONS.get(executionOf(query));
    return reason == null ? null : new SparkException(reason);
  }

  static void fail(Exposure exposure) {
    Option<SparkContext> active = SparkContext$.MODULE$.getActive();
    if (active.isEmpty()) {
      return;
    }
    String reason = exposure.kernel().failure();
    for (Exposure.Work work : exposure.atRisk()) {
      String query = work.query();
      Object execution = query == null ? null : executionOf(query);
      if (query != null && execution != null && REASONS.put(execution, reason) == null) {
        Daemons.newThread("bellows-alarm", () -> cancelJobs(active.get(), query, reason)).start();
      }
    }
    exposure.atRisk().forEach(work -> active.get().cancelStage(work.stage(), reason));
  }

  /** The set of jobs is the scheduler thread's, so one look at it may miss some, or throw. */
  private static void cancelJobs(SparkContext context, String query, String reason) {
    while (executionOf(query) != null && !context.isStopped()) {
      try {
        for (Object each : Scala.list(context.dagScheduler().activeJobs())) {
          ActiveJob job = (ActiveJob) each;
          if (job.properties() != null
              && query.equals(job.properties().getProperty(Session.QUERY_ID))) {
            // Spark puts this word before the reason for a stage, and not before that for a job.
            context.cancelJob(job.jobId(), "because " + reason);
          }
        }
      } catch (RuntimeException changedMeanwhile) {
        // The next look finds them.
      }
      LockSupport.parkNanos(POLL_NANOS);
    }
  }

  /** Null once the query has ended. */
  private static @Nullable Object executionOf(String query) {
    return SQLExecution.getQueryExecution(Long.parseLong(query));
  }
}
