package dev.bellows.it.agent;

import static dev.bellows.it.agent.Jobs.each;
import static dev.bellows.it.agent.Jobs.print;
import static dev.bellows.it.agent.Jobs.printRows;

import dev.bellows.it.Builds;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.execution.debug.package$;
import org.apache.spark.sql.types.DataTypes;

/** Queries under many settings and of many shapes. Each has a pattern of its own. */
public final class RoutingJob {
  static final int ROWS = 50_000;
  static final List<Integer> WIDTHS = List.of(70, 100, 140, 300);

  /** Spark's own CASE of this many branches is just small enough for HotSpot to compile. */
  private static final int NEAR_THE_JIT_LIMIT = 140;

  private static final Pattern METHOD_SIZE = Pattern.compile("maxMethodCodeSize:(\\d+)");

  private final SparkSession spark =
      SparkSession.builder()
          .config("spark.sql.codegen.fallback", false)
          .config("spark.sql.codegen.factoryMode", "CODEGEN_ONLY")
          .config("spark.sql.adaptive.enabled", false)
          .getOrCreate();

  private RoutingJob() {}

  public static void main(String[] args) {
    RoutingJob job = new RoutingJob();
    job.settings();
    printRows(
        job.spark,
        "small",
        "select sum(int(string(id) rlike 'small|7$')) from range(0, 200, 1, 20)");
    job.memo();
    job.heavyRows();

    WIDTHS.forEach(job::wide);
    job.spark.stop();
  }

  private void settings() {
    countTwice(spark, "default");
    count(session("sample", "0"), "unsampled");
    count(session("sample", "10"), "tenth");
    count(session("shadow", "true"), "shadow");
    countTwice(session("vector", "false"), "words");
    count(session("enabled", "false"), "off");
    count(session("rlike.enabled", "false"), "rlike off");
    countTwice(session("cast.enabled", "false"), "cast off");
    countTwice(session("enabeld", "false"), "misspelt");
    countTwice(session("enabled", "flase"), "bad value");
    countTwice(spark, "default again");

    SparkSession inTasks = session("sample", "0");
    inTasks.conf().set("spark.sql.codegen.wholeStage", false);
    count(inTasks, "unsampled in tasks");

    System.setProperty("bellows.enabled", "false");
    count(spark, "property off");
    countTwice(session("enabled", "true"), "session wins");
    System.clearProperty("bellows.enabled");
  }

  private SparkSession session(String setting, String value) {
    SparkSession session = spark.newSession();
    session.sql("set spark.bellows." + setting + "=" + value);
    return session;
  }

  /** The first run asks for the kernel, and may end before it is built. */
  private static void countTwice(SparkSession session, String name) {
    count(session, name);
    Builds.await();
    count(session, name);
  }

  private static void count(SparkSession session, String name) {
    printRows(
        session,
        name,
        "select sum(int(string(id) rlike '%s|7$')) from range(0, %d, 1, 2)".formatted(name, ROWS));
  }

  /** Plain Parquet pages are read into one reused buffer, where only bytes tell rows apart. */
  private void memo() {
    spark
        .sql(
            "select concat('agent ', pmod(hash(id), 500), ' v', id div 10000) s from range(0, "
                + ROWS
                + ", 1, 1)")
        .write()
        .option("parquet.enable.dictionary", false)
        .parquet("agents");
    String query =
        "select sum(hash(s rlike '%1$s|7 v', regexp_extract(s, '%1$s|t (.*) ', 1), regexp_replace(s, '%1$s|v', 'w'), split(s, '%1$s| '), regexp_instr(s, '%1$s|1'))) from parquet.`agents`";
    spark.conf().set("spark.bellows.sample", 4096);
    printRows(spark, "memo", query.formatted("memo"));
    printRows(session("adaptive", "false"), "fixed", query.formatted("fixed"));
    printRows(session("enabled", "false"), "memo stock", query.formatted("memo"));

    spark.udf().register("scribble", (UDF1<byte[], Byte>) bytes -> bytes[0]++, DataTypes.ByteType);
    printRows(
        spark,
        "scribbled",
        "select distinct scribble(binary(regexp_replace(s, 'scribbled|v[01]', 'w'))), scribble(binary(split(s, 'scribbled')[0])) from parquet.`agents`");
  }

  /** Spark's matcher would take years on the first, and overflow its stack on the second. */
  private void heavyRows() {
    SparkSession eager = session("sample", "1");
    String query =
        "select count_if(concat(repeat('%s', %d + int(id)), '!') rlike '%s') from range(5)";
    printRows(eager, "exponential", query.formatted("a", 80, "^(a+)+?$"));
    printRows(eager, "deep", query.formatted("ab", 100_000, "^(a|b)*!"));
  }

  private void wide(int width) {
    String from =
        " from (select concat(2000 + id % 400, '-01-01') s from range(0, 400, 1, 1) distribute by 1)";
    String columns =
        each(
            width,
            ", ",
            i -> i % 2 == 0 ? "s rlike '^2%03d'".formatted(i) : "date(concat(s, ' " + i + "'))");
    print(
        "projection " + width,
        () ->
            spark
                .sql("select " + columns + from.replace("0, 400, 1", "68, 69, 1"))
                .collectAsList());
    String query =
        "select sum(case "
            + each(width, " ", i -> "when s rlike '^2%03d-' then %d".formatted(i, i))
            + " end)"
            + from;
    printRows(spark, "case " + width, query);
    if (width == NEAR_THE_JIT_LIMIT) {
      print("size", () -> largestMethod(spark, query));
      print("stock size", () -> largestMethod(session("enabled", "false"), query));
    }
  }

  private static int largestMethod(SparkSession spark, String query) {
    String code = package$.MODULE$.codegenString(spark.sql(query).queryExecution().executedPlan());
    Matcher sizes = METHOD_SIZE.matcher(code);
    return sizes.results().mapToInt(size -> Integer.parseInt(size.group(1))).max().orElseThrow();
  }
}
