package dev.bellows.demo.internal;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.SparkSession;

/**
 * Spark, for a job with the arguments {@code FILE FORMAT [KEY=VALUE...]}. Spark's warnings and
 * errors quote rows, so its log is off, and a failure is told by the names of its errors alone.
 */
record DataSession(SparkSession spark, String file, DataFormat format) {
  /** Starts the line of stdout that says why the job gave up. */
  static final String PROBLEM = "PROBLEM ";

  static void run(String[] args, Consumer<DataSession> job) {
    DataFormat format = new DataFormat(args[1], List.of(args).subList(2, args.length));
    SparkSession spark =
        SparkSession.builder()
            .appName(format.name().toUpperCase(Locale.ROOT) + " to Parquet")
            // Otherwise the keys id and ID in one file stop the job, as do dates before 1582 on
            // Spark 3.
            .config("spark.sql.caseSensitive", true)
            .config("spark.sql.parquet.datetimeRebaseModeInWrite", "CORRECTED")
            .config("spark.sql.parquet.int96RebaseModeInWrite", "CORRECTED")
            .getOrCreate();
    spark.sparkContext().setLogLevel("OFF");
    try {
      job.accept(new DataSession(spark, args[0], format));
    } catch (Throwable failure) {
      giveUp(
          "Spark failed with "
              + names(failure)
              + ". Its message is not shown, since it may quote your rows");
    }
    spark.stop();
  }

  /** Ends the JVM. The problem must hold nothing from the file. */
  static void giveUp(String problem) {
    System.out.println(PROBLEM + problem);
    System.exit(1);
  }

  DataFrameReader reader() {
    return spark.read().format(format.name()).options(format.byKey());
  }

  private static String names(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .map(
            cause ->
                cause instanceof SparkThrowable known && known.getErrorClass() != null
                    ? known.getErrorClass()
                    : cause.getClass().getSimpleName())
        .distinct()
        .collect(Collectors.joining(", caused by "));
  }
}
