package dev.bellows.demo.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** A plain Spark job, which knows nothing of Bellows: {@code LogJob FILE TIME_STYLE}. */
public final class LogJob {
  static final int ROUNDS = 3;

  private LogJob() {}

  public static void main(String[] args) {
    SparkSession spark = SparkSession.builder().appName("Log analysis").getOrCreate();
    spark.read().schema("line STRING").text(args[0]).createOrReplaceTempView("log");
    for (int round = 0; round < ROUNDS; round++) {
      for (Query query : Query.all(TimeStyle.valueOf(args[1]))) {
        System.out.println(measure(spark, query).line());
      }
    }
    spark.stop();
  }

  private static Measurement measure(SparkSession spark, Query query) {
    spark.sparkContext().setJobDescription(query.name());
    Map<Long, Long> before = allocatedByThread();
    long start = System.nanoTime();
    List<Row> rows = spark.sql(query.sql()).collectAsList();
    long nanos = System.nanoTime() - start;
    long bytes =
        allocatedByThread().entrySet().stream()
            .mapToLong(thread -> thread.getValue() - before.getOrDefault(thread.getKey(), 0L))
            .filter(allocated -> allocated > 0)
            .sum();
    String answer = rows.stream().map(Row::toString).sorted().toList().toString();
    return new Measurement(nanos, bytes, UUID.nameUUIDFromBytes(answer.getBytes(UTF_8)).toString());
  }

  private static Map<Long, Long> allocatedByThread() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Map<Long, Long> allocated = new HashMap<>();
    for (long id : threads.getAllThreadIds()) {
      allocated.put(id, threads.getThreadAllocatedBytes(id));
    }
    return allocated;
  }
}
