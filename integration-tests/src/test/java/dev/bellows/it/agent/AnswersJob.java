package dev.bellows.it.agent;

import static dev.bellows.it.agent.Jobs.print;
import static dev.bellows.it.agent.Jobs.printRows;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ObjectStreamClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.execution.debug.package$;
import org.apache.spark.sql.types.StructType;

/** Prints Spark's answers, errors and generated code, which must not depend on the agent. */
public final class AnswersJob {
  /** A column of the same rows for each way of evaluating, so that events tell the ways apart. */
  static final List<String> WAYS = List.of("staged", "offheap", "projected", "interpreted");

  static final List<String> ROWS =
      List.of(
          "",
          "2021-03-04 05:06:07",
          "2021-3-4T5:6:7.891+05:30",
          " 2021-03-14 02:30:00 ",
          "2020-10-01Z",
          "1500-02-29 00:00:00",
          "1969-12-31 23:59:59",
          "took 15 ms, then  27 ms\n",
          "Müller=größe 接続=再 a😀b=1 ms",
          "key=a-value-of-more-than-sixteen-bytes,,b=",
          "ERROR");

  /** Each is over the column {@code $}. */
  static final List<String> ADMITTED =
      List.of(
          "$ rlike r'\\d+ ms|(?i)error'",
          "$ like '%_=%=%'",
          "$ ilike '_RRO%'",
          "$ like all ('%1%0%', '_0%')",
          "$ not like all ('%1%0%', '_R%')",
          "$ like any ('%1%0%', '_R%')",
          "$ not like any ('%1%0%', '_0%')",
          "regexp_extract($, r'(\\d+) (ms)', 1)",
          "regexp_extract_all($, r'(\\w+)=(\\w*)', 2)",
          "regexp_replace($, r'(\\d+) ms', r'<\\$$1>', 2)",
          "regexp_instr($, r'[=:]')",
          "regexp_count($, r'\\d')",
          "regexp_substr($, r'[a-z]{3,}')",
          "split($, r'[\\s,]')",
          "split($, '-', 2)",
          "lower($)",
          "upper($)",
          "initcap($)",
          "translate($, '=ü😀-', '→u!')",
          "cast($ as timestamp)",
          "try_cast($ as timestamp_ntz)",
          "cast($ as date)",
          "to_timestamp($, 'yyyy-MM-dd HH:mm:ss')",
          "to_timestamp_ntz($, 'y-M-d H:m:s')",
          "to_date($, 'yyyy-MM-dd[ HH:mm:ss]')",
          "unix_timestamp($)",
          "to_unix_timestamp($, 'y-MM-dd HH:mm:ss')");

  /** By the code of the reason. */
  static final Map<String, String> REFUSED =
      new TreeMap<>(
          Map.of(
              "GRAPHEME", "staged rlike r'(a)\\X'",
              "NULL_PATTERN", "staged like any ('_a%', '_b%', cast(null as string))",
              "FORMAT_RARE_LETTER", "to_timestamp(staged, 'G yyyy')"));

  /** Each fails under ANSI mode on the rows above. */
  static final List<String> FAILING =
      List.of(
          "cast($ as timestamp)",
          "cast($ as timestamp_ntz)",
          "cast($ as date)",
          "to_timestamp($, 'yyyy-MM-dd HH:mm:ss')",
          "unix_timestamp($, 'yyyy-MM-dd')",
          "regexp_extract($, '(took)', 2)",
          "regexp_replace($, 'took', '$3')");

  static final int THREADS = 4;
  static final int ROWS_PER_THREAD = 20_000;

  private final SparkSession spark = SparkSession.builder().getOrCreate();

  private AnswersJob() {}

  public static void main(String[] args) throws Exception {
    AnswersJob job = new AnswersJob();
    job.spark.sparkContext().setLogLevel("OFF");
    job.writeTable();
    for (String way : WAYS) {
      job.admitted(way);
    }
    job.pages();
    job.arrays();
    job.arrow();
    job.nulls();
    job.errors();
    job.policies();
    job.refused();
    serialForms();
    job.sharedByThreads();
    job.spark.stop();
  }

  private void writeTable() {
    List<Row> rows = new ArrayList<>();
    ROWS.forEach(text -> rows.add(RowFactory.create(rows.size(), text.getBytes(UTF_8))));
    rows.add(RowFactory.create(rows.size(), new byte[] {'a', '=', (byte) 0xE2, (byte) 0x82, '1'}));
    rows.add(RowFactory.create(rows.size(), null));
    spark
        .createDataFrame(rows, StructType.fromDDL("id int, s binary"))
        .selectExpr(
            "id",
            "string(s) staged",
            "string(s) offheap",
            "string(s) projected",
            "string(s) interpreted",
            "string(s) other")
        .coalesce(1)
        .write()
        .parquet("rows");
    spark.read().parquet("rows").createOrReplaceTempView("t");
    spark.conf().set("spark.sql.session.timeZone", "America/Los_Angeles");
    spark.conf().set("spark.sql.ansi.enabled", false);
    spark.conf().set("spark.sql.legacy.timeParserPolicy", "CORRECTED");
    spark.conf().set("spark.sql.codegen.fallback", false);
    spark.conf().set("spark.sql.adaptive.enabled", false);
  }

  private void use(String way) {
    spark.conf().set("spark.sql.columnVector.offheap.enabled", way.equals("offheap"));
    spark.conf().set("spark.sql.codegen.wholeStage", WAYS.indexOf(way) < 2);
    spark
        .conf()
        .set(
            "spark.sql.codegen.factoryMode",
            way.equals("interpreted") ? "NO_CODEGEN" : "CODEGEN_ONLY");
  }

  static String over(String column, String expression) {
    return expression.replaceFirst("\\$", column);
  }

  /** Once with every row on its kernel, and once with every row checked. */
  private void admitted(String way) {
    use(way);
    String columns = ADMITTED.stream().map(e -> over(way, e)).collect(joining(", "));
    for (String sample : List.of("1", "0")) {
      spark.conf().set("spark.bellows.sample", sample);
      printRows(spark, way + " " + sample, "select " + columns + " from t");
    }
  }

  /**
   * A column whose dictionary fills up, so that later pages are plain or deltas. Its strings grow,
   * and with them the array behind a small batch.
   */
  private void pages() {
    use("staged");
    spark.conf().set("spark.sql.parquet.columnarReaderBatchSize", 7);
    for (String version : List.of("v1", "v2")) {
      spark
          .range(0, 1000, 1, 1)
          .selectExpr("if(id < 300, id % 5, id) n")
          .selectExpr("if(n % 11 = 3, null, repeat('k', int(n div 3)) || n) paged")
          .write()
          .option("parquet.writer.version", version)
          .option("parquet.dictionary.page.size", 1024)
          .option("parquet.page.row.count.limit", 100)
          .parquet(version);
      printRows(
          spark,
          "pages " + version,
          "select count_if(paged rlike '^k*[0-4]+$'), sum(hash(regexp_replace(paged, 'k{3}', '-'))),"
              + " max(regexp_extract(paged, 'k([0-9]+)')) from parquet.`"
              + version
              + "`");
    }
    spark.conf().unset("spark.sql.parquet.columnarReaderBatchSize");
  }

  /** Arrays from kernels, from Spark's code and from columns must group and dedupe as one. */
  private void arrays() {
    use("staged");
    spark.conf().set("spark.bellows.sample", 2);
    String copies = "(select other from t, range(50))";
    printRows(
        spark,
        "grouped",
        "select a, count(*) from (select split(other, '[ ,]') a from %s union all select split(other, concat('[ ,]', substr(other, 0, 0))) from t) group by a order by a"
            .formatted(copies));
    printRows(
        spark,
        "set",
        "select distinct size(collect_set(split(other, '=')) over ()) from " + copies);
    printRows(
        spark,
        "kept",
        "select max(regexp_extract(other, '[a-z]+', 0)), min(split(other, '0')) from " + copies);
    spark.conf().set("spark.bellows.sample", 0);
    printRows(spark, "lambda", "select filter(split(other, ' '), w -> w rlike '^m.$') from t");
    printRows(spark, "array as text", "select format_string('%s', split(other, ' ')) from t");
    printRows(
        spark,
        "error that shows an array",
        "select map(split(other, ' '), 1, split(other, ' '), 2) from t");
    printRows(spark, "once", "select concat(other, int(rand(7) * 10)) rlike '[0-4]$' from t");
    printRows(
        spark, "not null", "select string(id) rlike '^1.', date(string(id + 2000)) from range(12)");
  }

  /** A scan may read NULL as an empty string only where nothing else looks at the column. */
  private void nulls() {
    for (String query :
        List.of(
            "select other rlike '^$', other is null from t",
            "select other rlike '^$', other from t",
            "select other rlike '^$', reflect('java.util.Objects', 'toString', other) from t",
            "select count(other rlike '^$'), count_if(other is null) from t",
            "select id from t where other rlike '^$' or other is null",
            "select other, max(date(other)) from t group by other order by other")) {
      printRows(spark, query, query);
    }
    String rules = "spark.sql.optimizer.excludedRules";
    spark
        .conf()
        .set(
            rules,
            Stream.of("CollapseProject", "FoldablePropagation")
                .map("org.apache.spark.sql.catalyst.optimizer."::concat)
                .collect(joining(",")));
    printRows(
        spark,
        "constant null",
        "select s rlike 'n+', date(s), id from (select string(null) s, id from t)");
    spark.conf().unset(rules);
  }

  private void arrow() {
    spark.read().format(ArrowSource.class.getName()).load().createOrReplaceTempView("arrow");
    printRows(
        spark,
        "arrow",
        "select sum(int(s rlike '-0[1-5] ')), max(timestamp(s)), max(regexp_extract(s, ' (.*)', 1)) from arrow");
  }

  private void errors() {
    spark.conf().set("spark.sql.ansi.enabled", true);
    for (String way : List.of("staged", "interpreted")) {
      use(way);
      for (String expression : FAILING) {
        printRows(
            spark, "error " + way + expression, "select " + over("other", expression) + " from t");
      }
    }
    use("staged");
    printRows(spark, "ansi", "select timestamp(other) from t where id in (1, 2, 3)");
    spark.conf().set("spark.sql.ansi.enabled", false);
  }

  private void policies() {
    String query = "select to_timestamp(other, 'yyyy-MM-dd') from t";
    // Without a SQL execution, tasks may see another policy than the one that the plan was made
    // under.
    print(
        "unpropagated",
        () -> spark.sql(query).queryExecution().executedPlan().executeCollect().length);
    for (String policy : List.of("EXCEPTION", "LEGACY", "CORRECTED")) {
      spark.conf().set("spark.sql.legacy.timeParserPolicy", policy);
      printRows(spark, "policy " + policy, query);
      if (policy.equals("LEGACY")) {
        printCode("LEGACY_PARSER_POLICY", "to_timestamp(staged, 'yyyy')");
      }
    }
  }

  private void refused() {
    REFUSED.forEach(this::printCode);
    if (!spark.version().startsWith("3.")) {
      printCode("COLLATION", "collate(staged, 'UTF8_LCASE') rlike 'a+'");
    }
    printCode("number", "cast(staged as int)");
    spark.conf().set("spark.bellows.rlike.enabled", false);
    printCode("rlike off", "staged rlike 'a+'");
    spark.conf().set("spark.bellows.enabled", false);
    printCode("all off", "timestamp(staged)");
  }

  private void printCode(String name, String expression) {
    print(
        "code " + name,
        () ->
            package$
                .MODULE$
                .codegenString(
                    spark.sql("select " + expression + " from t").queryExecution().executedPlan())
                .replaceAll("(?s)^.*?Generated code:", ""));
  }

  private static void serialForms() throws ClassNotFoundException {
    for (String name :
        "RLike StringRegexExpression Cast ToTimestamp MultiLikeBase RegExpExtract RegExpReplace StringSplit DateFormatClass FromUnixTime ParseUrl objects.Invoke StringToMap GetMapValue"
            .split(" ", -1)) {
      Class<?> type = Class.forName("org.apache.spark.sql.catalyst.expressions." + name);
      ObjectStreamClass form = ObjectStreamClass.lookupAny(type);
      print("serial " + name, () -> form.getSerialVersionUID() + " " + List.of(form.getFields()));
    }
  }

  private void sharedByThreads() throws InterruptedException {
    spark.conf().unset("spark.bellows.enabled");
    spark.conf().unset("spark.bellows.rlike.enabled");
    Expression shared = Jobs.rlike("7.*7");
    List<Thread> threads = new ArrayList<>();
    for (int t = 0; t < THREADS; t++) {
      String prefix = "x".repeat(t);
      threads.add(
          new Thread(
              () ->
                  print(
                      "thread " + prefix,
                      () ->
                          IntStream.range(0, ROWS_PER_THREAD)
                              .filter(i -> (Boolean) shared.eval(Jobs.row(prefix + i)))
                              .sum())));
    }
    threads.forEach(Thread::start);
    for (Thread thread : threads) {
      thread.join();
    }
  }
}
