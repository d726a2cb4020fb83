package dev.bellows.it.csv;

import dev.bellows.it.agent.Jobs;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.spark.sql.SparkSession;

/**
 * Reads the same CSV in any JVM. It takes a seed, a count of cases, and whether it has the agent.
 */
public final class CsvJob {
  private CsvJob() {}

  public static void main(String[] args) {
    SparkSession spark =
        SparkSession.builder()
            // One task at a time, so that the same one fails first in each JVM.
            .master("local[1]")
            .config("spark.sql.adaptive.enabled", false)
            .config("spark.sql.codegen.fallback", false)
            .config("spark.sql.session.timeZone", "UTC")
            .config("spark.sql.legacy.timeParserPolicy", "CORRECTED")
            .config("spark.hadoop.io.compression.codecs", WatchingCodec.class.getName())
            .config("spark.bellows.adaptive", false)
            .config("spark.bellows.sample", 0)
            .getOrCreate();
    // Spark's own errors and warnings quote the lines.
    Configurator.setLevel("org.apache.spark", Level.OFF);
    boolean hasAgent = Boolean.parseBoolean(args[2]);
    Report report = new Report(spark, hasAgent);
    new NamedReads(spark, report).run();
    if (hasAgent) {
      new LineReaders(spark).run();
    }
    for (int number = 0; number < Integer.parseInt(args[1]); number++) {
      new RandomReads(spark, Long.parseLong(args[0]), number).run(report);
    }
    Jobs.printRows(spark, "table", "select * from bellows()");
    spark.stop();
  }
}
