package dev.bellows.demo.internal;

import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** A plain Spark job, which knows nothing of Bellows: {@code LogJob FILE TIME_STYLE}. */
public final class LogJob {
  private LogJob() {}

  public static void main(String[] args) {
    SparkSession spark = SparkSession.builder().appName("Log analysis").getOrCreate();
    spark.read().schema("line STRING").text(args[0]).createOrReplaceTempView("log");
    for (int round = 0; round < Workload.ROUNDS; round++) {
      for (Query query : Query.all(TimeStyle.valueOf(args[1]))) {
        Stopwatch.measure(
            spark,
            query,
            () -> spark.sql(query.sql()).collectAsList(),
            rows -> rows.stream().map(Row::toString).sorted().toList().toString());
      }
    }
    spark.stop();
  }
}
