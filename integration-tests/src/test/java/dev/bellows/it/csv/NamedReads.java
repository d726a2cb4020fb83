package dev.bellows.it.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.bellows.it.Answers;
import dev.bellows.it.DataFiles;
import dev.bellows.it.agent.Jobs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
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

    // Nobody's mistake is to turn the kernel off for the reads after it.
    read("unknown encoding", () -> reader().option("encoding", "bogus").csv(file));
    read("count", () -> reader().option("quote", "1").csv(file).groupBy().count());
    spark.conf().set("spark.bellows.sample", 1);
    read("sampled", () -> spark.read().schema(SCHEMA.replace("STRING", "BINARY")).csv(file));
    spark.conf().set("spark.bellows.sample", 0);
    readSideBySide();
    Jobs.print("row objects", this::rowObjects);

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

  /** One task has two readers of one scan open, each some files ahead of or behind the other. */
  private void readSideBySide() {
    for (int number = 0; number < 4; number++) {
      DataFiles.write(
          Path.of("several", number + ".csv"),
          "%d0\n%d1\n%d2\n".formatted(number, number, number).repeat(number + 1).getBytes(UTF_8));
    }
    JavaRDD<InternalRow> rows =
        spark.read().schema("id INT").csv("several").queryExecution().toRdd().toJavaRDD();
    JavaRDD<String> ids = rows.zipPartitions(rows, NamedReads::inTurns);
    report.read(
        "side by side",
        Report.LINES,
        0,
        () -> spark.createDataset(ids.rdd(), Encoders.STRING()).collectAsList());
  }

  private static Iterator<String> inTurns(Iterator<InternalRow> slow, Iterator<InternalRow> fast) {
    List<String> ids = new ArrayList<>();
    while (slow.hasNext()) {
      for (int step = 0; step < 2 && fast.hasNext(); step++) {
        ids.add("fast " + fast.next().getInt(0));
      }
      ids.add("slow " + slow.next().getInt(0));
    }
    return ids.iterator();
  }

  /** Spark's projection returns one object for all rows, and the packer another. */
  private long rowObjects() {
    Dataset<Row> scan = reader().csv(file).select("id", "name", "at");
    return scan
        .queryExecution()
        .toRdd()
        .toJavaRDD()
        .map(System::identityHashCode)
        .collect()
        .stream()
        .distinct()
        .count();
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
