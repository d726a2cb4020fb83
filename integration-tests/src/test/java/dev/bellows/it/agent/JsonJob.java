package dev.bellows.it.agent;

import static dev.bellows.it.agent.JsonFiles.SCHEMA;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.it.Answers;
import dev.bellows.it.Modes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;

/**
 * JSON with the agent off and on. For each comparison it also prints how many rows {@code
 * bellows()} has counted for kernels meanwhile.
 */
final class JsonJob {
  static final String KERNEL_ROWS = "kernel rows of ";
  static final String TUPLE = "json_tuple(value, 'id', 'user', 'none')";
  static final List<String> SHARED_PATHS = List.of("$.price", "$.tags[0]", "$.user.age");

  /** A call of each function, on the column {@code value}. */
  static final Map<String, String> CALLS =
      Map.of(
          "get_json_object", "get_json_object(value, '$.name')",
          "json_tuple", TUPLE,
          "json_array_length", "json_array_length(concat('[', value, ']'))",
          "json_object_keys", "json_object_keys(value)",
          "from_json", "from_json(value, '" + SCHEMA + "')");

  private static final String WITH_CORRUPT = SCHEMA + ", _corrupt_record STRING";

  private final SparkSession spark;
  private final Comparison comparison;
  private final String plain = JsonFiles.write("plain.json", JsonFiles.plain());
  private final String unusual = JsonFiles.write("unusual.json", JsonFiles.unusual());
  private final String broken = JsonFiles.write("broken.json", JsonFiles.broken());
  private final String dirty = JsonFiles.write("dirty/lines.json", JsonFiles.dirty());
  private long kernelRows;

  private JsonJob(SparkSession spark) {
    this.spark = spark;
    comparison = new Comparison(spark);
    kernelRows = kernelRowsSoFar();
  }

  /** It has no JVM of its own, which saves a start of Spark. */
  static void run(SparkSession spark) {
    SparkSession.setActiveSession(spark);
    // Spark's own errors quote the records.
    Configurator.setLevel("org.apache.spark", Level.OFF);
    spark.conf().set("spark.sql.adaptive.enabled", false);
    spark.conf().set("spark.sql.codegen.fallback", false);
    spark.conf().set("spark.sql.session.timeZone", "UTC");
    spark.conf().set("spark.bellows.adaptive", false);
    spark.conf().set("spark.bellows.sample", 0);
    JsonJob job = new JsonJob(spark);
    job.functions();
    job.files();
    job.filters();
    job.otherSources();
    job.inference();
    job.refusals();
    job.switches();
    job.extremes();
    job.with("spark.bellows.sample", "1", job::sampled);
    explain("inferred", spark.read().json(job.plain));
    Jobs.printRows(spark, "shown table", "select * from bellows()");
  }

  private void functions() {
    spark
        .read()
        .text(dirty)
        .selectExpr("nullif(value, 'null') value")
        .createOrReplaceTempView("lines");
    for (String mode : Modes.ALL) {
      comparison.use(mode);
      CALLS.forEach(
          (function, call) -> compare("json rows of " + function + " " + mode, select(call)));
    }
    comparison.use("whole-stage");
    CALLS.forEach(
        (function, call) -> {
          // A generator cannot be in a lambda.
          if (!call.equals(TUPLE)) {
            compare(
                "json rows of " + function + " in a lambda",
                select("transform(array(value, null), x -> " + call.replace("value", "x") + ")"));
          }
        });
    compare(
        "json error in from_json",
        select("from_json(value, '" + SCHEMA + "', map('mode', 'FAILFAST'))"));
    compare(
        "json rows of shared paths",
        () ->
            spark
                .read()
                .text(dirty)
                .where(path(0) + " > '2'")
                .selectExpr(path(1), path(2), path(0)));
  }

  private void files() {
    for (String version : List.of("V1", "V2")) {
      with(
          "spark.sql.sources.useV1SourceList",
          version.equals("V1") ? "json" : "",
          () -> {
            compare("json rows permissive " + version, () -> read(WITH_CORRUPT).json(dirty));
            compare("json rows dropped " + version, () -> inMode("DROPMALFORMED").json(dirty));
            compare("json error failfast " + version, () -> inMode("FAILFAST").json(dirty));
            compare(
                "json rows pruned " + version,
                () -> read(SCHEMA).json(dirty).select("at", "user.age"));
            compare(
                "json rows counted " + version,
                () -> inMode("DROPMALFORMED").json(dirty).groupBy().count());
            compare(
                "json rows filtered " + version,
                () -> read(WITH_CORRUPT).json(dirty).where("id >= 60"));
          });
    }
    compare("json rows unusual", () -> inMode("FAILFAST").json(unusual));
    String packed = JsonFiles.write("dirty.json.gz", JsonFiles.dirty());
    compare("json rows of gzip", () -> read(WITH_CORRUPT).json(packed));
    String windows =
        JsonFiles.write(
            "windows.json", ("\ufeff" + String.join("\r\n", JsonFiles.dirty())).getBytes(UTF_8));
    compare("json rows with a BOM and CRLF", () -> read(WITH_CORRUPT).json(windows));
    compare(
        "json rows said to be UTF-8",
        () -> read(WITH_CORRUPT).option("encoding", "UTF-8").json(windows));
    with(
        "spark.sql.files.maxPartitionBytes",
        "3001",
        () -> {
          compare("json rows of small splits", () -> read(WITH_CORRUPT).json(windows));
          compareSchemas("json schema of small splits", () -> spark.read().json(broken));
        });
  }

  private void filters() {
    for (String filter : List.of("id < 60 and name is not null", "id > 70 or price < 20")) {
      compare("json rows where " + filter, () -> read(WITH_CORRUPT).json(dirty).where(filter));
    }
    compare(
        "json rows filtered and dropped",
        () -> inMode("DROPMALFORMED").json(dirty).where("id >= 60"));
    compare(
        "json rows of two scans of several files in one task",
        () -> {
          Dataset<Row> files = read(WITH_CORRUPT).json(dirty, plain);
          return files.where("id < 30").union(files.where("id >= 60")).coalesce(1);
        });
    compare("json error filtered", () -> inMode("FAILFAST").json(dirty).where("id >= 60"));
  }

  private void otherSources() {
    compare("json rows of a dataset", () -> read(WITH_CORRUPT).json(strings(dirty)));
    compare("json error in a dataset", () -> inMode("FAILFAST").json(strings(dirty)));
    compareLines(
        "json rows of a stream",
        () -> Answers.ofStream(spark.readStream().schema(WITH_CORRUPT).json("json/dirty")));
  }

  private void inference() {
    for (boolean times : List.of(false, true)) {
      compareSchemas(
          "json schema of a file, times " + times,
          () -> spark.read().option("inferTimestamp", times).json(plain));
      compareSchemas(
          "json schema of a dataset, times " + times,
          () -> spark.read().option("inferTimestamp", times).json(strings(broken)));
    }
    compareSchemas(
        "json schema without the broken",
        () -> spark.read().option("mode", "DROPMALFORMED").json(broken));
    compareSchemas("repeated keys", () -> spark.read().json(dirty));
    compareSchemas(
        "json error in inference", () -> spark.read().option("mode", "FAILFAST").json(dirty));
    compare("json rows as inferred", () -> spark.read().json(plain));
  }

  private void refusals() {
    String latin =
        JsonFiles.write("latin.json", String.join("\n", JsonFiles.plain()).getBytes(ISO_8859_1));
    refuse("multiLine", () -> read("id INT").option("multiLine", true).json(plain));
    refuse(
        "encoding",
        () ->
            read("name STRING")
                .option("encoding", "ISO-8859-1")
                .option("lineSep", "\n")
                .json(latin));
    refuse("allowComments", () -> read("id BIGINT").option("allowComments", true).json(dirty));
    refuse("BINARY", () -> read("id INT, name BINARY").json(plain));
    if (!spark.version().startsWith("3.")) {
      refuse(
          "VARIANT",
          () -> read("id INT, user VARIANT").json(dirty).selectExpr("id", "string(user)"));
    }
  }

  private void switches() {
    CALLS.forEach((function, call) -> turnOff(function, function, select(call)));
    Supplier<Dataset<Row>> file = () -> read("id INT").json(plain);
    Supplier<Dataset<Row>> inferred = () -> spark.read().json(plain).limit(0);
    turnOff("read_json", "read_json", file);
    turnOff("infer_json", "infer_json", inferred);
    turnOff("readers of files", "reader", file);
    turnOff("readers of schemas", "reader", inferred);
    turnOff("readers of columns", "reader", select(CALLS.get("from_json")));
  }

  private void extremes() {
    extreme("deep", "[".repeat(100_000) + "]".repeat(100_000));
    extreme("long", "[" + ("\"" + "x".repeat(997) + "\",").repeat(100_000) + "0]");
  }

  /** The value is in a record that follows plain ones, so it meets kernels that are at work. */
  private void extreme(String kind, String value) {
    List<String> lines = new ArrayList<>(JsonFiles.plain());
    lines.add("{\"name\":" + value + ",\"id\":7}");
    String file = JsonFiles.write(kind + ".json", lines);
    String name = "extreme " + kind;
    compare(
        name + " path", () -> spark.read().text(file).selectExpr("get_json_object(value, '$.id')"));
    compare(name + " file", () -> read("id INT").json(file));
    // Spark 3.4 has no limit on depth. Its inference overflows the stack, which ends the JVM.
    if (!kind.equals("deep") || !spark.version().startsWith("3.4.")) {
      compareSchemas(name + " schema", () -> spark.read().json(file));
    }
  }

  /** Spark's code sees each row too, so a kernel that differs is a mismatch. */
  private void sampled() {
    compare("sampled calls", select(CALLS.values().toArray(String[]::new)));
    compare("sampled file", () -> read(WITH_CORRUPT).json(dirty).where("id >= 60"));
    compareSchemas(
        "sampled schema", () -> spark.read().option("inferTimestamp", true).json(broken));
  }

  private void refuse(String cause, Supplier<Dataset<Row>> query) {
    compare("refused " + cause, query);
    explain(cause, query.get());
  }

  private void turnOff(String name, String function, Supplier<Dataset<Row>> query) {
    with("spark.bellows." + function + ".enabled", "false", () -> compare("off " + name, query));
  }

  private static void explain(String name, Dataset<Row> query) {
    Jobs.print("shown plan " + name, () -> Jobs.bellowsSection(query));
  }

  private void compare(String name, Supplier<Dataset<Row>> query) {
    compareLines(name, () -> Answers.of(query));
  }

  private void compareSchemas(String name, Supplier<Dataset<Row>> query) {
    compare(name, () -> spark.range(1).select(functions.lit(query.get().schema().json())));
  }

  private void compareLines(String name, Supplier<List<String>> lines) {
    comparison.compare(name, name, lines);
    long before = kernelRows;
    kernelRows = kernelRowsSoFar();
    Jobs.print(KERNEL_ROWS + name, () -> kernelRows - before);
  }

  private long kernelRowsSoFar() {
    return spark.sql("select * from bellows()").collectAsList().stream()
        // A parser without a kernel still has those of its formatters.
        .filter(line -> !"TIMESTAMP in JSON".equals(line.getAs("expression")))
        .mapToLong(line -> line.<Long>getAs("kernel_rows"))
        .sum();
  }

  private void with(String key, String value, Runnable work) {
    spark.conf().set(key, value);
    work.run();
    spark.conf().unset(key);
  }

  private Supplier<Dataset<Row>> select(String... calls) {
    return () -> spark.table("lines").selectExpr(calls);
  }

  private Dataset<String> strings(String file) {
    return spark.read().textFile(file);
  }

  private DataFrameReader read(String schema) {
    return spark.read().schema(schema);
  }

  private DataFrameReader inMode(String mode) {
    return read(SCHEMA).option("mode", mode);
  }

  private static String path(int index) {
    return "get_json_object(value, '" + SHARED_PATHS.get(index) + "')";
  }
}
