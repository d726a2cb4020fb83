package dev.bellows.cli.internal.doctor;

import dev.bellows.kernels.internal.spec.SqlFunction;
import dev.bellows.kernels.internal.spec.SqlFunctions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Runs in a JVM of its own, on the user's Spark: evaluates each function with Bellows off and on,
 * in generated and interpreted code, and prints what it finds.
 */
public final class SelfTest {
  static final String STARTED = "SPARK STARTED";
  static final String SAME = "SAME ";

  private final SparkSession spark;

  private SelfTest(SparkSession spark) {
    this.spark = spark;
  }

  public static void main(String[] args) throws IOException {
    SparkSession spark =
        SparkSession.builder()
            .master("local[1]")
            .appName("Bellows self-test")
            .config("spark.ui.enabled", "false")
            // The user's Hadoop may have a cluster's file system as its default.
            .config("spark.hadoop.fs.defaultFS", "file:///")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.sql.session.timeZone", "America/Los_Angeles")
            .config("spark.sql.legacy.timeParserPolicy", "CORRECTED")
            // Some rows are malformed, and under ANSI unix_timestamp raises an error on them.
            .config("spark.sql.ansi.enabled", "false")
            .getOrCreate();
    try {
      new SelfTest(spark).run();
    } finally {
      spark.stop();
    }
  }

  private void run() throws IOException {
    List<Row> rows = spark.sql(SelfTestQuery.DOCUMENTS).collectAsList();
    for (SelfTestQuery.Saved saved : SelfTestQuery.FILES) {
      Files.write(
          Path.of(saved.file()),
          rows.stream().map(row -> row.<String>getAs(saved.column())).toList());
    }
    List<Row> stock = answers(false);
    System.out.println(STARTED);
    List<Row> generated = answers(true);
    spark.conf().set("spark.sql.codegen.wholeStage", "false");
    spark.conf().set("spark.sql.codegen.factoryMode", "NO_CODEGEN");
    List<Row> interpreted = answers(true);
    List<SqlFunction> functions = SqlFunctions.all();
    for (int i = 0; i < functions.size(); i++) {
      List<Object> expected = column(stock, i);
      if (expected.equals(column(generated, i)) && expected.equals(column(interpreted, i))) {
        System.out.println(SAME + functions.get(i).name());
      }
    }
  }

  private List<Row> answers(boolean enabled) {
    spark.conf().set("spark.bellows.enabled", String.valueOf(enabled));
    SelfTestQuery.FILES.forEach(saved -> spark.sql(saved.createView()));
    return spark.sql(SelfTestQuery.sql()).collectAsList();
  }

  private static List<Object> column(List<Row> rows, int index) {
    List<Object> values = new ArrayList<>();
    rows.forEach(row -> values.add(row.get(index)));
    return values;
  }
}
