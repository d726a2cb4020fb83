package dev.bellows.it.csv;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.from_csv;

import dev.bellows.it.Modes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;

/** One case: a random {@link Table}, and random reads of it. */
final class RandomReads {
  private static final String CORRUPT = "_corrupt_record";

  /** A way to read a table, and how {@code bellows()} starts the line of its kernel. */
  enum Kind {
    WHOLE(Report.LINES),
    PRUNED(Report.LINES),
    FILTERED(Report.LINES),
    COUNTED(Report.LINES),
    DATASET(Report.LINES),
    FROM_CSV(Report.FROM_CSV),
    KEPT_FROM_CSV(Report.FROM_CSV),
    INFERRED(Report.INFERENCE),
    TEXT(Report.NO_KERNEL),
    JSON(Report.NO_KERNEL);

    final String kernel;

    Kind(String kernel) {
      this.kernel = kernel;
    }
  }

  private final SparkSession spark;
  private final int number;
  private final boolean damaged;
  private final Dice dice;
  private final Table table;

  /** What was chosen for the current read, for the message of a failure. */
  private final Map<String, Object> chosen = new TreeMap<>();

  RandomReads(SparkSession spark, long seed, int number) {
    this.spark = spark;
    this.number = number;
    damaged = number % 3 != 0;
    dice = new Dice(seed, number);
    List<Type> types =
        Stream.of(Type.values())
            .filter(type -> type != Type.BINARY || !spark.version().startsWith("3."))
            .toList();
    table = new Table(Path.of("cases", String.valueOf(number)), dice, types, damaged);
  }

  /** Cases take turns at the kinds, since more dialects find more than more reads of one. */
  void run(Report report) {
    Kind[] kinds = Kind.values();
    for (int i = number % 2; i < kinds.length; i += 2) {
      Kind kind = kinds[i];
      chosen.clear();
      chooseSettings();
      Supplier<List<String>> read =
          () ->
              kind == Kind.INFERRED
                  ? List.of(query(kind).schema().toDDL())
                  : Report.schemaAndRows(query(kind));
      // Once Spark has decoded a line, counting it leaves nothing to gain.
      boolean hasKernel =
          kind == Kind.INFERRED
              ? table.dialect.hasInferenceKernel()
              : kind != Kind.COUNTED || table.dialect.isReadAsBytes();
      String name = String.join(" ", kind.name(), damaged ? "damaged" : "clean", "" + number);
      report.read(name, kind.kernel, hasKernel ? table.plainLines() : 0, read);
      Report.describe(name, table.dialect.options + " " + table.columns() + " " + chosen);
    }
  }

  private void chooseSettings() {
    set("spark.sql.sources.useV1SourceList", dice.pick("csv,json,text", ""));
    set("spark.sql.files.maxPartitionBytes", String.valueOf(3000 + dice.below(9000)));
    set("io.file.buffer.size", dice.pick("61", "512", "4096", "65536"));
    set("spark.sql.csv.parser.columnPruning.enabled", String.valueOf(!dice.oneIn(5)));
    Modes.settings(dice.pick(Modes.ALL)).forEach(this::set);
  }

  private Dataset<Row> query(Kind kind) {
    return switch (kind) {
      case WHOLE -> file();
      case PRUNED -> pruned(file());
      case FILTERED -> dice.oneIn(2) ? file().where(filter()) : pruned(file().where(filter()));
      case COUNTED -> (dice.oneIn(2) ? file() : file().where(filter())).groupBy().count();
      case DATASET -> withSchema().csv(strings());
      case FROM_CSV -> dice.oneIn(2) ? parsed() : pruned(parsed().select("row.*"));
      case KEPT_FROM_CSV ->
          dice.oneIn(2)
              ? parsed().sortWithinPartitions(col("row").desc())
              : parsed().selectExpr("collect_list(row)");
      case INFERRED -> {
        DataFrameReader reader = reader().option("inferSchema", true);
        yield choose("of", dice.pick("file", "file", "strings")).equals("file")
            ? reader.csv(table.file)
            : reader.csv(strings());
      }
      case TEXT -> reader().text(table.file);
      // No line is JSON, so each comes back as a corrupt record.
      case JSON -> jsonReader().schema("id INT, " + CORRUPT + " STRING").json(table.file);
    };
  }

  private Dataset<Row> file() {
    return withSchema().csv(choose("path", dice.pick(table.file, table.folder)));
  }

  private Dataset<String> strings() {
    return spark.read().option("lineSep", "\n").textFile(table.strings);
  }

  private Dataset<Row> parsed() {
    Map<String, String> options = new TreeMap<>(table.dialect.options);
    options.put("mode", choose("mode", dice.oneIn(8) ? "FAILFAST" : "PERMISSIVE"));
    return strings().select(from_csv(col("value"), functions.lit(schema()), options).as("row"));
  }

  private DataFrameReader reader() {
    return spark.read().options(table.dialect.options);
  }

  /** It takes another encoding only with a lineSep. */
  private DataFrameReader jsonReader() {
    return table.dialect.has("lineSep") ? reader() : spark.read();
  }

  private DataFrameReader withSchema() {
    String mode =
        dice.oneIn(8) ? "FAILFAST" : dice.pick("PERMISSIVE", "PERMISSIVE", "DROPMALFORMED");
    return reader().schema(schema()).option("mode", choose("mode", mode));
  }

  /** With the column of corrupt records last, among the others, or not at all. */
  private String schema() {
    List<String> columns = new ArrayList<>(table.columns());
    if (!dice.oneIn(3)) {
      int at = dice.oneIn(2) ? columns.size() : dice.below(columns.size());
      columns.add(choose("corrupt at", at), CORRUPT + " STRING");
    }
    return String.join(", ", columns);
  }

  /** Spark refuses a query of corrupt records alone, so one column is always the table's. */
  private Dataset<Row> pruned(Dataset<Row> rows) {
    String sure = dice.pick(table.names);
    List<String> kept =
        dice.shuffled(List.of(rows.columns())).stream()
            .filter(name -> name.equals(sure) || dice.oneIn(2))
            .toList();
    return rows.selectExpr(choose("select", kept).toArray(String[]::new));
  }

  private String filter() {
    String column = dice.pick(table.names);
    String id = Table.ID + dice.pick(" > ", " <= ", " <> ") + dice.below(Table.ROWS);
    return choose(
        "where",
        dice.pick(id, id + " and " + column + " is not null", id + " or " + column + " is null"));
  }

  private void set(String key, String value) {
    spark.conf().set(key, choose(key, value));
  }

  private <T> T choose(String what, T value) {
    chosen.put(what, value);
    return value;
  }
}
