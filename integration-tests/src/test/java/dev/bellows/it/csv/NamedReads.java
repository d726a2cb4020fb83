package dev.bellows.it.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.bellows.it.Answers;
import dev.bellows.it.DataFiles;
import dev.bellows.it.agent.Jobs;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** The reads and plans that {@link CsvIT} knows by name. */
final class NamedReads {
  static final int ROWS = 100;

  private static final String SCHEMA = "id INT, name STRING, price DECIMAL(8,2), at TIMESTAMP";
  private static final String FOLDER = "named";

  private final SparkSession spark;
  private final Report report;
  private final String file =
      DataFiles.write(
          Path.of(FOLDER, "rows.csv"),
          IntStream.range(0, ROWS)
              .mapToObj(
                  id -> "%d,secret %d,\"1.%03d,5\",2021-03-04 05:06:07\n".formatted(id, id, id))
              .collect(joining())
              .getBytes(UTF_8));

  NamedReads(SparkSession spark, Report report) {
    this.spark = spark;
    this.report = report;
  }

  void run() {
    explain("scan", () -> reader().csv(file).select("at", "id"));
    explain("from_csv", () -> spark.read().text(file).selectExpr("from_csv(value, 'id INT')"));
    explain(
        "inferred",
        () -> spark.read().option("header", true).option("inferSchema", true).csv(file));
    explain("bad quote", () -> reader().option("quote", "ab").csv(file).where("name rlike 'a+b'"));
    explain("bad sep", () -> reader().option("sep", "").csv(file).where("name rlike 'a+b'"));

    refuse("multiLine", () -> reader().option("multiLine", true).csv(file));
    refuse("sep", () -> reader().option("sep", ",s").csv(file));
    StructType labels = new StructType().add("id", "int").add("name", new Label.SqlType());
    refuse("user-defined type", () -> spark.read().schema(labels).csv(file));

    read("German", () -> reader().option("locale", "de-DE").csv(file));
    spark.conf().set("spark.sql.legacy.timeParserPolicy", "LEGACY");
    // Only the legacy parser lets text follow the format.
    read("LEGACY", () -> reader().option("timestampFormat", "yyyy-MM-dd HH").csv(file));
    spark.conf().set("spark.sql.legacy.timeParserPolicy", "CORRECTED");
    report.read(
        "stream",
        Report.LINES,
        ROWS,
        () -> Answers.ofStream(spark.readStream().schema(SCHEMA).csv(FOLDER)));
  }

  private DataFrameReader reader() {
    return spark.read().schema(SCHEMA);
  }

  private void refuse(String cause, Supplier<Dataset<Row>> query) {
    read(cause, query);
    explain(cause, query);
  }

  private void read(String name, Supplier<Dataset<Row>> query) {
    report.read(name, Report.LINES, ROWS, () -> Report.schemaAndRows(query.get()));
  }

  private static void explain(String name, Supplier<Dataset<Row>> query) {
    Jobs.print("plan " + name, () -> Jobs.bellowsSection(query.get()));
  }
}
