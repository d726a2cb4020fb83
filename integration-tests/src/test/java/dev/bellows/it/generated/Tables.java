package dev.bellows.it.generated;

import static java.util.stream.Collectors.joining;

import dev.bellows.it.ReusedBuffers;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/**
 * What queries can name: a table for each way of storing rows, and UDFs. Each table is one file, so
 * one task reads its rows in order, and the first error is always the same.
 */
final class Tables {
  static final List<String> SMALL =
      List.of("dictionary", "plain", "orc", "csv", "json", "text", "cached");

  /** One pass over these earns a kernel under default settings, with rows to spare. */
  static final List<String> LARGE = List.of("large_dictionary", "large_plain", "large_json");

  /** Returns its argument, and is declared never to return NULL. */
  static final String NEVER_NULL = "never_null";

  private static final int SMALL_ROWS = 200;
  private static final int LARGE_ROWS = 12_000;
  private static final Map<String, String> NO_DICTIONARY =
      Map.of("parquet.enable.dictionary", "false");

  private final SparkSession spark;

  private Tables(SparkSession spark) {
    this.spark = spark;
  }

  static void create(SparkSession spark) {
    spark.conf().set("spark.sql.ansi.enabled", false);
    Tables tables = new Tables(spark);
    Dataset<Row> large = tables.store("large_dictionary", tables.rows(), "parquet", Map.of());
    tables.store("large_plain", large, "parquet", NO_DICTIONARY);
    tables.store("large_json", large, "json", Map.of());
    Dataset<Row> small = large.where("id < " + SMALL_ROWS);
    tables.store("dictionary", small, "parquet", Map.of());
    tables.store("plain", small, "parquet", NO_DICTIONARY);
    tables.store("orc", small, "orc", Map.of());
    tables.store("csv", small, "csv", Map.of("timestampFormat", "M/d/yyyy HH:mm:ss.SSSSSSXXX"));
    tables.store("json", small, "json", Map.of());
    tables.store("cached", small, "parquet", Map.of()).cache().count();
    tables.storeAsText(small);

    UDF1<String, String> same = text -> text;
    spark.udf().register(NEVER_NULL, functions.udf(same, DataTypes.StringType).asNonNullable());
    ReusedBuffers.register(spark);
  }

  /** The schema that Spark infers for a large table's well-formed documents. */
  static String inferredSchema(SparkSession spark) {
    String documents =
        "select %s from large_plain where id %% 4 < %d"
            .formatted(Column.DOCUMENT.sqlName, Values.MALFORMED);
    return spark.read().json(spark.sql(documents).na().drop().as(Encoders.STRING())).schema().sql();
  }

  /** The schema that Spark infers for a large table in CSV, and hashes of what it then reads. */
  static String readAsCsv(SparkSession spark) {
    Dataset<String> lines =
        spark
            .sql("select to_csv(struct(id, url, ts)) value from large_plain")
            .as(Encoders.STRING());
    Dataset<Row> rows = spark.read().option("inferSchema", true).csv(lines);
    String schema = rows.schema().toDDL();
    return schema
        + rows.selectExpr("sum(hash(*))").first()
        + lines.selectExpr("sum(hash(from_csv(value, '" + schema + "')))").first();
  }

  /** Values come as binary, since a Java string cannot hold invalid UTF-8. */
  private Dataset<Row> rows() {
    List<Row> rows =
        IntStream.range(0, LARGE_ROWS)
            .mapToObj(id -> Arrays.stream(Column.values()).map(each -> Values.of(each, id)))
            .map(values -> RowFactory.create(values.toArray()))
            .toList();
    String schema = String.join(", ", eachColumn(column -> column.sqlName + " binary"));
    return spark
        .createDataFrame(rows, StructType.fromDDL(schema))
        .selectExpr(eachColumn(column -> typed("string(" + column.sqlName + ")", column)));
  }

  /** The view takes its columns from pieces of a line, as users of the text format do. */
  @SuppressWarnings("EnumOrdinal") // The pieces are written in the order of the columns.
  private void storeAsText(Dataset<Row> rows) {
    String line =
        Arrays.stream(Column.values())
            .map(column -> "nvl(string(" + column.sqlName + "), '-')")
            .collect(joining(", ", "concat_ws(';', ", ") value"));
    store("text", rows.selectExpr(line), "text", Map.of())
        .selectExpr(
            eachColumn(
                column ->
                    typed("nullif(split(value, ';')[" + column.ordinal() + "], '-')", column)))
        .createOrReplaceTempView("text");
  }

  private Dataset<Row> store(
      String name, Dataset<Row> rows, String format, Map<String, String> options) {
    rows.coalesce(1).write().format(format).options(options).save(name);
    Dataset<Row> stored =
        spark.read().format(format).options(options).schema(rows.schema()).load(name);
    stored.createOrReplaceTempView(name);
    return stored;
  }

  private static String typed(String text, Column column) {
    return "cast(" + text + " as " + column.sqlType + ") " + column.sqlName;
  }

  private static String[] eachColumn(Function<Column, String> text) {
    return Arrays.stream(Column.values()).map(text).toArray(String[]::new);
  }
}
