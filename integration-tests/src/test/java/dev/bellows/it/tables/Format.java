package dev.bellows.it.tables;

import static org.junit.jupiter.api.Assumptions.abort;

import dev.bellows.launcher.internal.SparkHome;
import dev.bellows.launcher.internal.SparkJvm;

/** A table format, and its release for each Spark. */
enum Format {
  DELTA {
    @Override
    SparkJvm jvm(SparkHome spark) {
      String release =
          switch (line(spark)) {
            case "3.4" -> "delta-core_2.12:2.4.0";
            // Later ones need Spark 3.5.3 and 4.0.1.
            case "3.5" -> "delta-spark_2.12:" + (isFirst(spark) ? "3.2.0" : "3.3.3");
            case "4.0" -> isFirst(spark) ? "delta-spark_2.13:4.0.0" : "delta-spark_4.0_2.13:4.4.1";
            case "4.1", "4.2" -> "delta-spark_" + line(spark) + "_2.13:4.4.1";
            default -> abort("Delta Lake has no release for " + spark);
          };
      return SparkJvm.on(spark)
          .library("io.delta:" + release)
          .flags(
              "-Dspark.sql.extensions=io.delta.sql.DeltaSparkSessionExtension",
              "-Dspark.sql.catalog.spark_catalog=org.apache.spark.sql.delta.catalog.DeltaCatalog",
              "-Dspark.databricks.delta.snapshotPartitions=2");
    }
  },

  ICEBERG {
    @Override
    SparkJvm jvm(SparkHome spark) {
      String release =
          switch (line(spark)) {
            case "3.4" -> "1.5.2";
            case "3.5", "4.0", "4.1" -> "1.12.0";
            default -> abort("Iceberg has no release for " + spark);
          };
      SparkJvm jvm = SparkJvm.on(spark);
      if (line(spark).equals("3.4")) {
        // Iceberg needs it. Spark's distribution has it, but spark-sql 3.4 does not.
        jvm.library("org.scala-lang.modules:scala-collection-compat_2.12:2.7.0");
      }
      return jvm.library(
              "org.apache.iceberg:iceberg-spark-runtime-%s_%s:%s"
                  .formatted(line(spark), spark.scala(), release))
          .flags(
              "-Dspark.sql.extensions=org.apache.iceberg.spark.extensions.IcebergSparkSessionExtensions",
              // The catalog through which Iceberg loads a path. Left alone, it needs Hive.
              "-Dspark.sql.defaultCatalog=default_iceberg",
              "-Dspark.sql.catalog.default_iceberg=org.apache.iceberg.spark.SparkCatalog",
              "-Dspark.sql.catalog.default_iceberg.type=hadoop");
    }
  };

  /** A JVM with this format. The test is skipped where no release fits. */
  abstract SparkJvm jvm(SparkHome spark);

  private static String line(SparkHome spark) {
    return spark.version().substring(0, spark.version().lastIndexOf('.'));
  }

  private static boolean isFirst(SparkHome spark) {
    return spark.version().endsWith(".0");
  }
}
