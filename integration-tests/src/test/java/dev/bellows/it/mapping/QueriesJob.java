package dev.bellows.it.mapping;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.it.Answers;
import dev.bellows.it.Modes;
import dev.bellows.it.agent.Jobs;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** Runs queries with the agent off and on, and prints how many rows kernels answered. */
public final class QueriesJob {
  /** Kernels answer these. The table also has two rows that they decline, and a NULL. */
  static final List<String> ORDINARY =
      List.of(
          "",
          "TITLE in  ascii-ONLY, a.b@c",
          "ßtraße ǆ ﬃ ŉ İI ıi",
          "ΣΟΦΟΣ ΚΟΣΜΟΣ. привет МИР",
          "日本語 😀 𐐨𐐀 a\0b",
          "a Long ROW é ".repeat(40));

  private static final String CASES = "lower(s), upper(s), initcap(s)";
  private static final String TRANSLATIONS =
      "translate(s, 'aé😀 .', '🚀\\0x'), translate(s, '\\0b', '0\\0')";
  private static final String LEFT_TO_SPARK =
      "translate(s, keys, others), translate(s, 'a', others), translate(s, NULL, 'b'),"
          + " translate(s, 'a', NULL)";

  private final SparkSession spark = SparkSession.builder().getOrCreate();
  private long kernelRows;

  private QueriesJob() {}

  public static void main(String[] args) {
    QueriesJob job = new QueriesJob();
    job.createTable();
    job.run();
    job.spark.stop();
  }

  private void createTable() {
    List<Row> rows = new ArrayList<>();
    ORDINARY.forEach(text -> rows.add(RowFactory.create(text.getBytes(UTF_8), "aé", "X")));
    rows.add(RowFactory.create(new byte[] {'a', 'B', (byte) 0xC3}, "B", null));
    rows.add(RowFactory.create(new byte[] {(byte) 0xFF, ' ', 'c'}, null, "y"));
    rows.add(RowFactory.create(null, "a", "b"));
    spark
        .createDataFrame(
            JavaSparkContext.fromSparkContext(spark.sparkContext()).parallelize(rows, 1),
            StructType.fromDDL("bytes BINARY, keys STRING, others STRING"))
        .selectExpr("CAST(bytes AS STRING) s", "keys", "others")
        .createOrReplaceTempView("t");
  }

  private void run() {
    boolean hasIcu = spark.conf().isModifiable(Call.ICU);
    for (String mode : Modes.ALL) {
      Modes.settings(mode).forEach(spark.conf()::set);
      for (boolean icu : hasIcu ? List.of(true, false) : List.of(false)) {
        spark.conf().set(Call.ICU, icu);
        String name = mode + (icu ? " with ICU" : "");
        List<String> rows = compare(name, String.join(", ", CASES, TRANSLATIONS, LEFT_TO_SPARK));
        Jobs.print(name + " expands", () -> rows.toString().contains("\"Sstra"));
      }
    }
    Modes.settings("whole-stage").forEach(spark.conf()::set);
    if (hasIcu) {
      compare(
          "collated",
          "lower(s COLLATE UTF8_LCASE), upper(s COLLATE tr), initcap(s COLLATE UNICODE),"
              + " translate(s COLLATE UTF8_LCASE, 'a', 'b')");
    }
    Locale.setDefault(Locale.forLanguageTag("tr"));
    compare("Turkish", CASES);
  }

  /** Returns the rows with the agent on. */
  private List<String> compare(String name, String columns) {
    String sql = "SELECT " + columns + " FROM t";
    spark.conf().set("spark.bellows.enabled", false);
    List<String> stock = Answers.rows(spark.sql(sql));
    spark.conf().set("spark.bellows.enabled", true);
    List<String> agent = Answers.rows(spark.sql(sql));
    long before = kernelRows;
    kernelRows =
        spark.sql("SELECT kernel_rows FROM bellows()").collectAsList().stream()
            .mapToLong(row -> row.isNullAt(0) ? 0 : row.getLong(0))
            .sum();
    Jobs.print(
        name,
        () ->
            Answers.difference("stock", stock, "agent", agent)
                .orElse("same, " + (kernelRows - before) + " by kernels"));
    return agent;
  }
}
