package dev.bellows.it.agent;

import static dev.bellows.it.agent.ReaderFiles.Quality.CLEAN;
import static dev.bellows.it.agent.ReaderFiles.Quality.DIRTY;
import static dev.bellows.it.agent.ReaderFiles.Quality.MUTATED;

import dev.bellows.it.Answers;
import dev.bellows.it.Builds;
import dev.bellows.it.agent.ReaderFiles.Style;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.SparkHome;
import dev.bellows.launcher.internal.SparkJvm;
import java.io.ObjectStreamClass;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.csv.CSVInferSchema;
import org.apache.spark.sql.catalyst.csv.CSVOptions;
import org.apache.spark.sql.catalyst.json.JsonInferSchema;
import org.apache.spark.sql.catalyst.util.DefaultDateFormatter;
import org.apache.spark.sql.catalyst.util.DefaultTimestampFormatter;
import org.apache.spark.sql.catalyst.util.Iso8601DateFormatter;
import org.apache.spark.sql.catalyst.util.Iso8601TimestampFormatter;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import scala.collection.immutable.Map$;

/** Reads files with the readers' guards off and on, and says whether the outcomes are the same. */
public final class ReadersJob {
  /** With this argument, it prints the serial forms alone. */
  static final String SERIAL = "serial";

  static final Style ISO =
      new Style(
          "iso",
          List.of("yyyy-MM-dd'T'HH:mm:ss.SSS", "yyyy-MM-dd HH:mm:ss", "yyyy-MM-dd"),
          Map.of());
  static final Style US =
      Style.named("us", "MM/dd/yyyy hh:mm:ss a", "d MMM yyyy HH:mm", "M/d/yyyy");
  static final Style ZONED =
      Style.named(
          "zoned", "yyyy-MM-dd'T'HH:mm:ss.SSSXXX", "yyyy-MM-dd HH:mm[XXX]", "yyyy-MM-dd HH:mm Z");
  static final Style GERMAN =
      Style.named("german", "dd. MMM yyyy HH:mm", "dd.MM.yyyy HH", "yyyy\u5e74MM\u6708dd\u65e5");

  // The counts of each of these styles come from one query.
  static final Style SMALL = dotted("small", "_");
  static final Style MANY_FILES = dotted("many", "~");
  static final Style TURNED_OFF = dotted("off", "=");
  static final Style SHADOWED =
      Style.named("shadowed", "yyyy.MM.dd h:mm a", "yyyy.MM.dd HH", "yyyy.MM.dd");
  static final String EXPRESSION_FORMAT = "yyyyMMdd";

  static final int ROWS = 200;
  static final int FILES = 40;

  private static final Map<SparkHome, Outcome> RUNS = new HashMap<>();
  private static final String FIELDS = "id INT, ts TIMESTAMP, ntz TIMESTAMP_NTZ, day DATE";
  private static final List<String> SOURCES = List.of("csv", "json");

  private final SparkSession spark = SparkSession.builder().getOrCreate();
  private final ReaderFiles files = new ReaderFiles();

  private ReadersJob() {}

  /** One run on each release, which the tests of this job and of {@link JsonJob} share. */
  static synchronized Outcome on(SparkHome release) {
    return RUNS.computeIfAbsent(
        release,
        key ->
            SparkJvm.on(key)
                .quickStart()
                .flags("-Xmx2g")
                .withAgent()
                .recording()
                .run(ReadersJob.class));
  }

  public static void main(String[] args) {
    Jobs.print(SERIAL, ReadersJob::serialForms);
    if (args.length > 0) {
      return;
    }
    ReadersJob job = new ReadersJob();
    job.set("spark.sql.session.timeZone", "America/Los_Angeles");
    job.set("spark.sql.datetime.java8API.enabled", "true");
    job.set("spark.sql.files.minPartitionNum", "1");
    job.set("spark.sql.files.openCostInBytes", "1");
    job.set("spark.sql.sources.parallelPartitionDiscovery.threshold", "1000");
    job.usePolicy("CORRECTED");
    job.byField("csv", job::asUsersRunIt);
    job.set("spark.bellows.adaptive", "false");
    job.set("spark.bellows.sample", "0");
    job.onEveryRow();
    job.explain();
    for (String policy : List.of("CORRECTED", "EXCEPTION", "LEGACY")) {
      job.usePolicy(policy);
      SOURCES.forEach(
          source -> List.of(ISO, US).forEach(style -> job.inEachMode(policy, source, style)));
    }
    JsonJob.run(job.spark.newSession());
    job.spark.stop();
  }

  private void asUsersRunIt() {
    read("csv", SMALL).load(files.write("csv", SMALL, CLEAN, ROWS)).collectAsList();
    for (int i = 0; i < FILES; i++) {
      files.write(Path.of("many", i + ".csv"), "csv", MANY_FILES, CLEAN, ROWS);
    }
    compareOnce("rows of many files", () -> read("csv", MANY_FILES).load("many"));
    Builds.await();
    read("csv", MANY_FILES).load("many").collectAsList();

    set("spark.bellows.shadow", "true");
    String shadowed = files.write("csv", SHADOWED, CLEAN, ROWS);
    compareOnce("schema in shadow", () -> infer("csv", SHADOWED).load(shadowed));
    set("spark.bellows.shadow", "false");
  }

  private void onEveryRow() {
    for (String source : SOURCES) {
      String zoned = files.write(source, ZONED, MUTATED, ROWS);
      compare(
          "rows with zones " + source,
          () -> read(source, ZONED).option("timeZone", "Asia/Tokyo").load(zoned));
      String german = files.write(source, GERMAN, MUTATED, ROWS);
      compare(
          "rows in German " + source,
          () -> read(source, GERMAN).option("locale", "de-DE").load(german));

      String mutated = files.write(source, US, MUTATED, ROWS);
      compare("rows of from_" + source, () -> spark.read().text(mutated).selectExpr(call(source)));

      set("spark.sql.timestampType", "TIMESTAMP_NTZ");
      String clean = files.write(source, ISO, CLEAN, ROWS);
      compare("schema without zones " + source, () -> infer(source, ISO).load(clean));
      String offsets = files.write(source, ZONED, CLEAN, ROWS);
      compare("schema with zones " + source, () -> infer(source, ISO).load(offsets));
      set("spark.sql.timestampType", "TIMESTAMP_LTZ");
    }

    String records = files.write("json", US, MUTATED, ROWS);
    Column parsed = functions.from_json(functions.col("value"), FIELDS, US.options());
    compare("rows of from_json with formats", () -> spark.read().text(records).select(parsed));
    String lines = files.write("csv", US, MUTATED, ROWS);
    Column split = functions.from_csv(functions.col("value"), functions.lit(FIELDS), US.options());
    compare("rows of from_csv with formats", () -> spark.read().text(lines).select(split));

    set("spark.bellows.reader.enabled", "false");
    String off = files.write("csv", TURNED_OFF, CLEAN, ROWS);
    byField("csv", () -> read("csv", TURNED_OFF).load(off).collectAsList());
    set("spark.bellows.reader.enabled", "true");

    spark
        .range(ROWS)
        .selectExpr("to_timestamp(string(10000101 + id * 10000), '" + EXPRESSION_FORMAT + "')")
        .collectAsList();
    Jobs.print("threads", ReadersJob::wrongTypesFromThreads);
  }

  private void inEachMode(String policy, String source, Style style) {
    String name = String.join(" ", "", policy, source, style.name());
    String clean = files.write(source, style, CLEAN, ROWS);
    String dirty = files.write(source, style, DIRTY, ROWS);
    String mutated = files.write(source, style, MUTATED, ROWS);
    compare("schema clean" + name, () -> infer(source, style).load(clean));
    compare("schema dirty" + name, () -> infer(source, style).load(dirty));
    compare("rows permissive" + name, () -> read(source, style).load(clean, dirty));
    compare(
        "rows dropped" + name,
        () -> read(source, style).option("mode", "DROPMALFORMED").load(dirty));
    compare(
        "error failfast" + name, () -> read(source, style).option("mode", "FAILFAST").load(dirty));
    compare("mutated" + name, () -> read(source, style).load(mutated));
  }

  private void explain() {
    String file = files.write("csv", US, CLEAN, 1);
    read("csv", US).option("multiLine", true).load(file).createOrReplaceTempView("us");
    read("csv", US).load(file).createOrReplaceTempView("lines");
    Jobs.printRows(spark, "explain scan", "explain select ts from us where day > '2000-01-01'");
    Jobs.printRows(spark, "explain no times", "explain select id from us");
    for (String source : SOURCES) {
      Jobs.printRows(
          spark,
          "explain from_" + source,
          "explain select " + call(source) + " from (select bad value from us)");
      Jobs.printRows(
          spark,
          "explain refused from_" + source,
          "explain select "
              + call(source).replace("map(", "map('allowComments', 'true', 'sep', '||', ")
              + " from (select bad value from us)");
    }
    set("spark.sql.sources.useV1SourceList", "");
    read("json", GERMAN)
        .option("locale", "de-DE")
        .load(files.write("json", GERMAN, CLEAN, 1))
        .createOrReplaceTempView("german");
    Jobs.printRows(spark, "explain locale", "explain select * from german");
    spark.conf().unset("spark.sql.sources.useV1SourceList");
    usePolicy("LEGACY");
    Jobs.printRows(spark, "explain legacy", "explain select ts, ntz from us");
    Jobs.printRows(spark, "explain legacy lines", "explain select ts, ntz from lines");
  }

  private static String call(String source) {
    return "from_%s(value, '%s', map('timestampFormat', '%s', 'dateFormat', '%s'))"
        .formatted(source, FIELDS, US.formats().get(0), US.formats().get(2));
  }

  /** Threads may share Spark's inference, and so its formatters, but not their guards. */
  private static long wrongTypesFromThreads() {
    CSVInferSchema shared = new CSVInferSchema(new CSVOptions(Map$.MODULE$.empty(), false, "UTC"));
    IntPredicate isWrong =
        i -> {
          boolean valid = i % 2 == 0;
          DataType type =
              shared.inferField(
                  DataTypes.TimestampType, valid ? "2021-03-04 05:06:07" : "2021-03-04 05:6x:07");
          return !type.equals(valid ? DataTypes.TimestampType : DataTypes.StringType);
        };
    List<CompletableFuture<Long>> threads =
        Stream.generate(
                () ->
                    CompletableFuture.supplyAsync(
                        () -> IntStream.range(0, 20_000).filter(isWrong).count(),
                        work -> new Thread(work).start()))
            .limit(3)
            .toList();
    return threads.stream().mapToLong(CompletableFuture::join).sum();
  }

  private static List<String> serialForms() {
    return List.of(
            Iso8601TimestampFormatter.class,
            DefaultTimestampFormatter.class,
            Iso8601DateFormatter.class,
            DefaultDateFormatter.class,
            CSVInferSchema.class,
            JsonInferSchema.class)
        .stream()
        .map(ObjectStreamClass::lookup)
        .map(form -> form + " " + List.of(form.getFields()))
        .toList();
  }

  private DataFrameReader read(String source, Style style) {
    return spark
        .read()
        .format(source)
        .options(style.options())
        .schema(ReaderFiles.SCHEMA)
        .option("columnNameOfCorruptRecord", "bad");
  }

  private DataFrameReader infer(String source, Style style) {
    return spark
        .read()
        .format(source)
        .options(style.options())
        .option("inferSchema", true)
        .option("inferTimestamp", true);
  }

  /** Compares with the kernels of whole records, and with those of the formatters alone. */
  private void compare(String name, Supplier<Dataset<Row>> query) {
    List<String> stock = compareOnce(name, query);
    byField(
        name.contains("json") ? "json" : "csv",
        () -> printOutcome(name + " by field", stock, outcome(name, query, true)));
  }

  /** Returns stock's outcome. */
  private List<String> compareOnce(String name, Supplier<Dataset<Row>> query) {
    List<String> stock = outcome(name, query, false);
    printOutcome(name, stock, outcome(name, query, true));
    return stock;
  }

  /** A reader's formatters see only the records that no kernel takes. */
  private void byField(String source, Runnable work) {
    List<String> switches =
        Stream.of("from_", "read_", "infer_")
            .map(verb -> "spark.bellows." + verb + source + ".enabled")
            .toList();
    switches.forEach(key -> set(key, "false"));
    work.run();
    switches.forEach(spark.conf()::unset);
  }

  /** Prints the first line of the outcome if both have it, and otherwise where they differ. */
  private static void printOutcome(String name, List<String> stock, List<String> agent) {
    Jobs.print(
        name,
        () ->
            agent.equals(stock)
                ? "same " + stock.get(0)
                : agent.stream().filter(line -> !stock.contains(line)).limit(3).toList()
                    + " for "
                    + stock.stream().filter(line -> !agent.contains(line)).limit(3).toList());
  }

  private List<String> outcome(String name, Supplier<Dataset<Row>> query, boolean enabled) {
    set("spark.bellows.enabled", String.valueOf(enabled));
    List<String> lines = new ArrayList<>();
    try {
      Dataset<Row> rows = query.get();
      lines.add(rows.schema().simpleString());
      if (!name.startsWith("schema")) {
        lines.addAll(Answers.rows(rows));
      }
    } catch (Exception thrown) {
      return Answers.error(thrown);
    }
    return lines;
  }

  private void usePolicy(String policy) {
    set("spark.sql.legacy.timeParserPolicy", policy);
  }

  private void set(String key, String value) {
    spark.conf().set(key, value);
  }

  private static Style dotted(String name, String separator) {
    String date = "yyyy" + separator + "MM.dd";
    return Style.named(name, date + " HH:mm:ss", date + " HH:mm", date);
  }
}
