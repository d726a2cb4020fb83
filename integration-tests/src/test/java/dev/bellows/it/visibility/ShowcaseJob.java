package dev.bellows.it.visibility;

import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.Project;
import dev.bellows.launcher.internal.SparkHome;
import dev.bellows.launcher.internal.SparkJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.ExplainMode;
import org.apache.spark.sql.execution.ui.SQLAppStatusStore;

/** Explains many queries and runs one, and writes what a user would see to a file for each. */
public final class ShowcaseJob {
  static final String OWN_FILE = "own.jfr";
  static final int ROWS = 50_000;
  static final String LONG_PATTERN = "(\\w+)-".repeat(200);

  /** Each is shown as it stands here. */
  static final List<String> AS_WRITTEN =
      List.of(
          "line RLIKE 'a.c'",
          "line LIKE 'a_c' ESCAPE '!'",
          "line NOT LIKE ANY ('a_c', '_b')",
          "regexp_extract(trim(line), '(a)', 1)",
          "regexp_replace(line, 'a+', '')",
          "regexp_count(line, 'a+')",
          "split(line, ' +')[2]",
          "element_at(split(line, ', *'), -1)",
          "split_part(line, '/', 2)",
          "lower(line)",
          "translate(line, 'ab', 'c')",
          "parse_url(line, 'QUERY', 'q')",
          "str_to_map(line, '&', '=')['k']",
          "to_timestamp(line, 'dd.MM.yyyy HH')",
          "to_date(line, 'dd.MM.yyyy')",
          "unix_timestamp(line, 'yyyy')",
          "from_unixtime(length, 'yyyy')",
          "try_cast(line as double)",
          "nested.first RLIKE 'a.c'",
          "nested.second RLIKE 'a.c'",
          "pairs[0].first RLIKE 'a.c'",
          "if(isnull(other), line, other) RLIKE 'a.c'",
          "array_join(transform(pairs.first, x -> reverse(x)), '') RLIKE 'a.c'");

  static final String LEAKING = "(?:(\\w)\\.)*\\w\\.com";

  private static final String MATCH = "SELECT count(*) FROM log WHERE line RLIKE 'timed? out'";
  private static final Map<SparkHome, Outcome> RUNS = new HashMap<>();

  private final SparkSession spark = SparkSession.builder().getOrCreate();

  private ShowcaseJob() {}

  /**
   * One run on each release, which all tests share. It records with JFR's own flag, and to {@link
   * #OWN_FILE}.
   */
  static synchronized Outcome on(SparkHome release) {
    Path settings = Project.root().resolve("jfr-events/src/main/resources/bellows.jfc");
    String record = "-XX:StartFlightRecording:filename=bellows.jfr,settings=" + settings;
    return RUNS.computeIfAbsent(
        release,
        key ->
            SparkJvm.on(key)
                .withAgent()
                .quickStart()
                .flags(record, "-Dbellows.record=" + OWN_FILE)
                .run(ShowcaseJob.class));
  }

  public static void main(String[] args) throws Exception {
    ShowcaseJob job = new ShowcaseJob();
    job.spark
        .range(ROWS)
        .selectExpr(
            "concat('call ', id, ' timed out') AS line", "string(id % 9) AS other", "id AS length")
        .selectExpr("*", "named_struct('first', line, 'second', other) AS nested")
        .selectExpr("*", "array(nested) AS pairs")
        .repartition(2)
        .localCheckpoint()
        .createOrReplaceTempView("log");
    job.runOne();
    job.explainRoutes();
    job.explainLabels();
    job.explainPlaces();
    job.explainUnderSettings();
    job.changePolicyAfterExplain();
    job.spark.stop();
  }

  private void runOne() throws Exception {
    // With a set rate of samples, the first row waits for its kernel.
    spark.conf().set("spark.bellows.sample", 4096);
    spark.sql(MATCH).collectAsList();
    spark.conf().unset("spark.bellows.sample");
    spark.sparkContext().listenerBus().waitUntilEmpty();
    SQLAppStatusStore sqlTab = spark.sharedState().statusStore();
    save("sql-tab", sqlTab.execution(sqlTab.executionsCount() - 1).get().physicalPlanDescription());
  }

  private void explainRoutes() throws IOException {
    for (String mode : new String[] {"", "EXTENDED", "FORMATTED", "COST", "CODEGEN"}) {
      explain("mode-" + mode, mode + " " + MATCH);
    }
    explain("none", "SELECT reverse(line), cast(other AS BINARY) FROM log");
    explain("grapheme", "SELECT line RLIKE r'(\\w)\\X' FROM log");
    explain("pattern-column", "SELECT line RLIKE other FROM log");
    explain("incompatible", "SELECT regexp_extract(line, r'" + LEAKING + "', 1) FROM log");
    explain("time", "SELECT date(line), to_timestamp(line, 'dd.MM.yyyy') FROM log");
    explain("control", "SELECT line RLIKE 'a\\n== Forged ==\\u001b' FROM log");
    if (!spark.version().startsWith("3.")) {
      explain("collated", "SELECT collate(line, 'UTF8_LCASE') RLIKE 'out' FROM log");
    }
    String many =
        IntStream.range(0, 100)
            .mapToObj(i -> "line RLIKE 'x" + i + "+'")
            .collect(Collectors.joining(", "));
    explain("many", "SELECT " + many + ", line RLIKE r'\\X' FROM log");
  }

  private void explainLabels() throws IOException {
    explain("labels", "SELECT " + String.join(", ", AS_WRITTEN) + " FROM log");
    explain("ids", "SELECT max(line) RLIKE concat('a|', (SELECT min(other) FROM log)) FROM log");
    String groups =
        IntStream.rangeClosed(1, 8)
            .mapToObj(group -> "regexp_extract(line, r'" + LONG_PATTERN + "', " + group + ")")
            .collect(Collectors.joining(", "));
    explain("groups", "SELECT " + groups + " FROM log");
    explainWith(
        "try", "spark.sql.ansi.enabled", "true", "SELECT try_to_timestamp(line, 'y') FROM log");
  }

  private void explainPlaces() throws IOException {
    explain("subquery", "SELECT (" + MATCH + ") FROM range(1)");
    explain("lambda", "SELECT filter(array(line, other), x -> x RLIKE 'timed? out') FROM log");
    explain("write", "CREATE TABLE copy USING parquet AS " + MATCH.replace("(*)", "(*) AS n"));
    Dataset<Row> stream =
        spark.readStream().format("rate").load().where("string(value) RLIKE 'timed? out'");
    save("stream", stream.queryExecution().explainString(ExplainMode.fromString("simple")));
    explain("unresolved", "SELECT nothing RLIKE 'a' FROM log");
  }

  private void explainUnderSettings() throws IOException {
    String leaking = "SELECT regexp_extract(line, r'" + LEAKING + "', 1) FROM log";
    explainWith("opted-in", "spark.bellows.regexp_extract.allowIncompatible", "true", leaking);
    explainWith("function-off", "spark.bellows.rlike.enabled", "false", MATCH);
    explainWith("shadow", "spark.bellows.shadow", "true", MATCH);
    explainWith("redacted", "spark.sql.redaction.string.regex", "timed. out", MATCH);
    String secret = "SELECT line RLIKE 'BEGIN secret %1$s END %1$s' FROM log";
    explainWith(
        "redacted-long",
        "spark.sql.redaction.string.regex",
        "BEGIN.*END",
        secret.formatted("a".repeat(700)));
    explainWith("off", "spark.bellows.enabled", "false", MATCH);
  }

  private void changePolicyAfterExplain() throws IOException {
    spark.conf().set("spark.sql.legacy.timeParserPolicy", "CORRECTED");
    Dataset<Row> query =
        spark.sql(
            "SELECT unix_timestamp(concat('2021-03-01 ', uuid()), 'yyyy-MM-dd') IS NULL FROM range(1)");
    query.queryExecution().explainString(ExplainMode.fromString("simple"));
    spark.conf().set("spark.sql.legacy.timeParserPolicy", "LEGACY");
    save("policy", query.collectAsList().toString());
  }

  private void explainWith(String name, String key, String value, String query) throws IOException {
    spark.conf().set(key, value);
    explain(name, query);
    spark.conf().unset(key);
  }

  private void explain(String name, String query) throws IOException {
    save(name, spark.sql("EXPLAIN " + query).collectAsList().get(0).getString(0));
  }

  private static void save(String name, String text) throws IOException {
    Files.writeString(Path.of(name + ".txt"), text);
  }
}
