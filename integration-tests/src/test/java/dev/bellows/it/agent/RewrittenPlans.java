package dev.bellows.it.agent;

import static dev.bellows.it.agent.Jobs.each;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import javax.management.JMException;
import javax.management.ObjectName;
import org.apache.spark.sql.SparkSession;

/** The part of {@link OperatorsJob} in which the agent rewrites more than one call. */
final class RewrittenPlans {
  private static final int FAILED_QUERIES = 40;

  /** One of its rows has a null value in {@code s}, and no flag for it. */
  private static final String UNFLAGGED_NULL =
      "(select s, monotonically_increasing_id() id from json)";

  private final SparkSession spark;
  private final BiConsumer<String, String> query;

  /**
   * @param query prints a name and the outcome of a statement
   */
  RewrittenPlans(SparkSession spark, BiConsumer<String, String> query) {
    this.spark = spark;
    this.query = query;
  }

  void run() throws JMException {
    spark.sql("select id, concat('a', id) s from range(0, 3, 1, 1)").write().parquet("spelled");
    spark.read().parquet("spelled").createOrReplaceTempView("t");
    for (boolean wholeStage : List.of(false, true)) {
      spark.conf().set("spark.sql.codegen.wholeStage", wholeStage);
      spellings(" " + wholeStage);
      listsOverRuledOutNulls(" " + wholeStage);
      sharedCallsThatThrow(" " + wholeStage);
      caughtDuplicateKeys(" " + wholeStage);
    }
    failedCodeGeneration();
  }

  private void spellings(String way) {
    String three = "s rlike 'a1', s rlike 'b.', s rlike 'c.'";
    List.of(
            "select " + three + ", s rlike 'd.', S rlike 'a2' from t",
            "select *, s rlike 'd.', x.s rlike 'a2' from (select s, " + three + " from t) x",
            "with x as (select s, s u from t) select "
                + three
                + ", u rlike 'd.', U rlike 'a2' from x",
            "select count_if(s ilike '%a_'), count_if(S ilike '%b_'), "
                + each(4, ", ", i -> "count_if(lower(t.S) rlike 'a" + i + "')")
                + " from t")
        .forEach(sql -> query.accept("spelled " + sql + way, sql));
  }

  /** What Spark makes of each depends on the tests, and on the shape of the tree above them. */
  private void listsOverRuledOutNulls(String way) {
    String or = each(3, " or ", i -> "$ rlike '20.1" + "|x".repeat(i) + "'");
    List<String> lists =
        List.of(
            "select id from # where " + or,
            "select " + each(3, " and ", i -> "$ not rlike '19." + i + "'") + " from #",
            "select nullif(id, 0) = 5 or " + or + " from #",
            "select case "
                + each(4, " ", i -> "when $ not rlike '20." + i + "' then " + i)
                + " end from #",
            "select named_struct("
                + each(5, ", ", i -> "'f" + i + "', $ rlike '20." + i + "'")
                + ") from #",
            "select " + or + " or contains($, 'a') from #");
    Map.of(
            "promised(id)", "range(0, 3, 1, 1)",
            "p", "(select id, promised(id) p from range(0, 3, 1, 1) where rand(1) >= 0 limit 9)",
            "concat(s, 'x')", UNFLAGGED_NULL)
        .forEach(
            (subject, table) ->
                lists.stream()
                    .map(list -> list.replace("$", subject).replace("#", table))
                    .forEach(sql -> query.accept("list " + sql + way, sql)));
  }

  /**
   * Spark evaluates a call that two expressions share for each row, whether they need it or not.
   */
  private void sharedCallsThatThrow(String way) {
    String from =
        " from (select id, concat('a', id, '\ud83d\ude00\ud83d\ude00') s from range(0, 2, 1, 1))";
    for (String call : List.of("regexp_extract_all(s, 'a', 5)", "split(s, r'(?i)(.)\\1')")) {
      query.accept(
          "shared " + call + way,
          "select id = -1 and size(%1$s) > 0, id = -2 and %1$s[0] = 'x'".formatted(call) + from);
    }
    spark.conf().set("spark.sql.ansi.enabled", true);
    for (String other : List.of("int(concat(id, 'x'))", "abs(int(concat(id, 'x')))")) {
      String sql =
          "select split(string(10 div id), '-')[0], size(split(string(10 div id), '-')), %1$s + 1, %1$s + 2 from range(0, 3, 1, 1)";
      query.accept("shared beside " + other + way, sql.formatted(other));
    }
    for (int pieces = 2; pieces < 7; pieces++) {
      String missing =
          each(
              pieces,
              ", ",
              i -> "upper(split(s, '-')[%1$d]), lower(split(s, '-')[%1$d])".formatted(i + 1));
      query.accept("shared beside " + pieces + way, "select " + missing + " from t");
    }
    spark.conf().set("spark.sql.ansi.enabled", false);
    for (String subject : List.of("promised(id)", "s")) {
      String sql =
          "select id = -1 and size(split($, '-')) > 0, id = -2 and %s = 'x' from "
              + (subject.equals("s") ? UNFLAGGED_NULL : "range(0, 3, 1, 1)");
      for (String other : List.of("split($, '-')[0]", "array_max(split($, '-'))")) {
        query.accept(
            "shared null " + other + subject + way, sql.formatted(other).replace("$", subject));
      }
      query.accept(
          "shared by nobody " + subject + way,
          sql.formatted("split($, ':')[0]").replace("$", subject));
    }
  }

  /** The key comes before the kernel is built, in an invalid row, or in an earlier partition. */
  private void caughtDuplicateKeys(String way) {
    spark.conf().set("spark.bellows.sample", "auto");
    for (String duplicate : List.of("'a=1&a=2'", "concat('a=1&a=', string(x'FF'))")) {
      String value =
          "try_to_binary(str_to_map(if(id = 5, %s, concat('a=', id)), '&', '=')['a'], 'utf-8')"
              .formatted(duplicate);
      // The later runs find the kernel built and its first rows checked.
      for (int partitions : List.of(1, 1, 4)) {
        Jobs.print(
            "duplicate " + duplicate + partitions + way,
            () ->
                spark
                    .range(0, 20_000, 1, partitions)
                    .selectExpr(value + " v")
                    .coalesce(1)
                    .where("v is not null or rand(1) < 0")
                    .count());
      }
    }
    spark.conf().unset("spark.bellows.sample");
  }

  private void failedCodeGeneration() throws JMException {
    for (int i = 0; i < FAILED_QUERIES; i++) {
      query.accept(
          "uncompiled", "select date_format(timestamp_seconds(id), 'YYYY-MM-dd') from range(10)");
    }
    Object histogram =
        ManagementFactory.getPlatformMBeanServer()
            .invoke(
                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                "gcClassHistogram",
                new Object[] {new String[0]},
                new String[] {String[].class.getName()});
    long contexts =
        histogram
            .toString()
            .lines()
            .filter(line -> line.endsWith(".CodegenContext"))
            .mapToLong(line -> Long.parseLong(line.strip().split(" +", -1)[1]))
            .sum();
    Jobs.print("contexts kept", () -> contexts > FAILED_QUERIES / 2);
  }
}
