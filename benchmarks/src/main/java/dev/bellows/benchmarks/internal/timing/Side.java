package dev.bellows.benchmarks.internal.timing;

import dev.bellows.benchmarks.internal.options.Options;
import dev.bellows.launcher.internal.SparkHome;
import dev.bellows.launcher.internal.SparkJvm;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What runs the SQL. Each side has a JVM of its own, and they take their turns in this order. */
public enum Side {
  STOCK("Stock"),
  BELLOWS("Bellows"),
  COMET("Comet"),
  /** Comet with {@link CometOptIns}. */
  COMET_NATIVE("Comet, native"),
  DUCKDB("DuckDB"),
  /** Stock Spark on {@link Workload#floor}, apart so that floors do not warm up the first runs. */
  FLOOR("Floor");

  private final String label;

  Side(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  /** The name of the JVM's working folder. Those of the other sides lie beside it. */
  public String folder() {
    return name().toLowerCase(Locale.ROOT);
  }

  boolean isPeer() {
    return isComet() || this == DUCKDB;
  }

  private boolean isComet() {
    return this == COMET || this == COMET_NATIVE;
  }

  /** Whether it runs the same SQL as stock Spark, so that the answers can be compared. */
  boolean runsStocksSql() {
    return this != DUCKDB && this != FLOOR;
  }

  /** The sides that run a workload's own SQL. */
  static List<Side> sparksOf(Options options) {
    List<Side> sides = new ArrayList<>(List.of(STOCK, BELLOWS));
    if (options.exactComet()) {
      sides.add(COMET);
    }
    if (options.comet().isPresent()) {
      sides.add(COMET_NATIVE);
    }
    return sides;
  }

  /** What all sides have in common: a table is one task, and a failure to compile is an error. */
  static SparkJvm baseJvm(SparkHome spark) {
    return SparkJvm.on(spark)
        .forTiming()
        .flags(
            "-Dspark.sql.codegen.fallback=false",
            "-Dspark.sql.session.timeZone=America/Los_Angeles",
            "-Dspark.sql.shuffle.partitions=1",
            "-Dspark.sql.files.maxPartitionBytes=2g");
  }

  /** The user's flags come last, so they win. */
  public SparkJvm jvm(Options options) {
    SparkJvm jvm = baseJvm(options.spark());
    if (this == BELLOWS) {
      jvm.recording();
    }
    if (isComet()) {
      jvm.withComet(options.comet().orElseThrow());
    }
    if (this == COMET_NATIVE) {
      CometOptIns.flags().forEach(jvm::flags);
    }
    if (this == DUCKDB) {
      jvm.library(DuckDbServer.DRIVER);
    }
    return options.addFlags(jvm, this == BELLOWS);
  }
}
