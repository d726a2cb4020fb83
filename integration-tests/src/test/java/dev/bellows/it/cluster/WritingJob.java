package dev.bellows.it.cluster;

import java.io.File;
import java.io.IOException;
import org.apache.spark.sql.SparkSession;

/** Writes a column that a faulty kernel gets wrong from each task's ten-thousandth row on. */
public final class WritingJob {
  static final String OUTCOME = "OUTCOME ";
  static final String TABLE = "table";

  private WritingJob() {}

  public static void main(String[] args) throws IOException {
    SparkSession spark = SparkSession.builder().getOrCreate();
    try {
      spark
          .range(0, 1_200_000, 1, 4)
          .selectExpr("concat('secret-', id % 300000) RLIKE 'late|7$' AS flag")
          .write()
          .parquet(new File(TABLE).getAbsolutePath());
      System.out.println(OUTCOME + "written");
    } catch (Exception failure) {
      System.out.println(OUTCOME + failure);
    }
    System.out.println(ClusterJob.DONE);
    System.in.readAllBytes();
    spark.stop();
  }
}
