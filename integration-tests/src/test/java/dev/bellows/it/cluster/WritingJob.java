package dev.bellows.it.cluster;

import java.io.File;
import java.io.IOException;
import org.apache.spark.sql.SparkSession;

/**
 * Writes a column that a faulty kernel gets wrong in one task, from its ten-thousandth row on. Then
 * it asks both executors about such rows, unchecked.
 */
public final class WritingJob {
  static final String OUTCOME = "OUTCOME ";
  static final String TABLE = "table";

  private WritingJob() {}

  public static void main(String[] args) throws IOException {
    SparkSession spark = SparkSession.builder().getOrCreate();
    // With a set rate, the first row meets its kernel, and samples do not depend on the clock.
    spark.conf().set("spark.bellows.sample", 4096);
    try {
      spark
          .range(0, 1_200_000, 1, 4)
          .selectExpr("concat('secret-', if(id < 300000, id, id % 10000)) RLIKE 'late|7$' AS flag")
          .write()
          .parquet(new File(TABLE).getAbsolutePath());
      System.out.println(OUTCOME + "written");
    } catch (Exception failure) {
      System.out.println(OUTCOME + failure);
    }
    spark.conf().set("spark.bellows.sample", 0);
    System.out.println(
        ClusterJob.ANSWER
            + spark
                .range(100_000, 200_000, 1, 20)
                .where("concat('secret-', id) RLIKE 'late|7$'")
                .count());
    System.out.println(ClusterJob.DONE);
    System.in.readAllBytes();
    spark.stop();
  }
}
