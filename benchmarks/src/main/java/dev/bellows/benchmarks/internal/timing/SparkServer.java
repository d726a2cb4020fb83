package dev.bellows.benchmarks.internal.timing;

import static java.util.Objects.requireNonNull;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javax.management.JMException;
import javax.management.ObjectName;
import org.apache.spark.executor.TaskMetrics;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** Times works on plain Spark. It knows nothing of Bellows or Comet. */
public final class SparkServer extends Server {
  private record Application(SparkSession spark, TaskTime taskMillis) {}

  private @Nullable Application application;

  private SparkServer() {}

  public static void main(String[] args) throws Exception {
    SparkServer server = new SparkServer();
    try {
      server.serve();
    } finally {
      server.stop();
    }
  }

  @Override
  void open(Request.Open session) {
    stop();
    SparkSession spark = SparkSession.builder().appName(session.name()).getOrCreate();
    spark.sparkContext().setLogLevel("ERROR");
    application =
        new Application(
            spark, TaskTime.listenTo(spark.sparkContext(), TaskMetrics::executorRunTime));
    session.setUp().forEach(spark::sql);
  }

  private void stop() {
    if (application != null) {
      application.spark.stop();
    }
  }

  @Override
  Run.Answered run(Work work, boolean first) throws TimeoutException, JMException {
    SparkSession spark = requireNonNull(application).spark;
    try {
      work.settings().forEach((key, value) -> spark.sql("set " + key + "=" + value));
      return time(application, work, first);
    } finally {
      // Unlike unset, this brings back a value that the JVM was started with.
      work.settings().keySet().forEach(key -> spark.sql("reset " + key));
    }
  }

  private static Run.Answered time(Application on, Work work, boolean first)
      throws TimeoutException, JMException {
    on.taskMillis.take();
    long bytesBefore = allocatedBytes();
    long start = System.nanoTime();
    List<Row> rows = lastRows(on.spark, work.statements());
    long wallNanos = System.nanoTime() - start;
    long bytes = allocatedBytes() - bytesBefore;
    long taskMillis = on.taskMillis.take();
    List<Row> answer = work.readBack().isEmpty() ? rows : lastRows(on.spark, work.readBack());
    return new Run.Answered(work.name(), first, wallNanos, taskMillis, bytes, answer.toString());
  }

  private static List<Row> lastRows(SparkSession spark, List<String> statements) {
    List<Row> rows = List.of();
    for (String statement : statements) {
      rows = spark.sql(statement).collectAsList();
    }
    return rows;
  }

  /** Asks by name, because the method came with an update of JDK 17 and is not in its API. */
  private static long allocatedBytes() throws JMException {
    ObjectName threads = new ObjectName(ManagementFactory.THREAD_MXBEAN_NAME);
    return (Long)
        ManagementFactory.getPlatformMBeanServer()
            .getAttribute(threads, "TotalThreadAllocatedBytes");
  }
}
