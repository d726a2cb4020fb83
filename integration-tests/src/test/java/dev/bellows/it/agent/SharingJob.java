package dev.bellows.it.agent;

import static java.util.stream.Collectors.joining;

import dev.bellows.it.Modes;
import dev.bellows.it.generated.Values;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.spark.sql.SparkSession;

/**
 * Runs queries whose expressions share work, with the agent off and on, in each way of evaluating,
 * and prints "same" or both outcomes.
 */
public final class SharingJob {
  static final int ROWS = 1500;
  static final int DICTIONARY_ROWS = 30_000;
  static final int DICTIONARY_ENTRIES = 50;
  static final List<String> LAMBDAS = List.of("filter", "transform", "exists", "forall");

  private final SparkSession spark = SparkSession.builder().getOrCreate();
  private final Comparison comparison = new Comparison(spark);

  private SharingJob() {}

  public static void main(String[] args) {
    SharingJob job = new SharingJob();
    job.spark.conf().set("spark.sql.codegen.fallback", "false");
    job.spark.conf().set("spark.sql.adaptive.enabled", "false");
    job.spark.conf().set("spark.bellows.sample", "0");
    job.writeTables();
    job.spark.conf().set("spark.sql.ansi.enabled", false);
    job.arraysOfRules();
    new LentResults(job.spark, job.comparison).run();
    job.queries();
    job.spark.stop();
  }

  /** A pattern of this function's array in this mode. Its other rules come before it. */
  static String lastRule(String function, String mode) {
    return function + " " + mode + "|404";
  }

  /** Some subjects are NULL, and some are not valid UTF-8. */
  private void arraysOfRules() {
    for (String mode : Modes.ALL) {
      comparison.use(mode);
      String calls =
          LAMBDAS.stream()
              .map(
                  function ->
                      "%s(array('^G', 'a,+b', r'bot/\\d', '%s'), p -> s %s p)"
                          .formatted(
                              function,
                              lastRule(function, mode),
                              function.equals("forall") ? "not rlike" : "rlike"))
              .collect(joining(", "));
      comparison.compare("rules " + mode, "select id, " + calls + " from t");
    }
    String structs = Jobs.each(4, ", ", i -> "named_struct('k', " + i + ", 'word', '" + i + "0')");
    comparison.compareInEachMode(
        "rules in structs",
        "select id, filter(array(%s), r -> lower(s) like concat('%%', r.word, '_%%')).k from t"
            .formatted(structs));
    comparison.compareInEachMode(
        "rules with a NULL",
        "select id, exists(array('^G', null, 'x$', 'k=+'), p -> s rlike p) from t");
    comparison.compareInEachMode(
        "rules with an unreached error",
        "select id, exists(array('^G', 'x$', '^', '('), p -> s rlike p) from t");
  }

  private void queries() {
    String flags = Jobs.each(6, ", ", i -> "s rlike 'flag" + i + "|200'");
    comparison.compareInEachMode("flags", "select id, " + flags + " from t");
    comparison.compareInEachMode(
        "groups",
        "select id, regexp_extract(s, '(.)(.*)', 1), regexp_extract(s, '(.)(.*)', 2) from t");
    comparison.compareInEachMode(
        "pieces", "select id, split(s, ' +')[0], split(s, ' +')[1] from t");
    comparison.compareInEachMode(
        "pieces in a lambda",
        "select id, transform(array(s, u), x -> array(get(split(x, ' '), 0), get(split(x, ' '), 2))) from t");
    comparison.compareInEachMode(
        "likes",
        "select id from t where " + Jobs.each(6, " or ", i -> "s ilike '%like" + i + "_get%'"));
    comparison.compareInEachMode(
        "missing group",
        "select regexp_extract(s, '(bot)/(.)', 1), regexp_extract(s, '(bot)/(.)', 3) from t");
    comparison.compareInEachMode(
        "branches",
        "select case when n rlike '[02468]$' then 0 when n rlike '1$' then 1 when n rlike 'x' then 4 when n rlike 'y' then 6 when n rlike r'\\X{99}' then 2 when n rlike '3$' then 3"
            + " when n rlike 'z' then 8 when n rlike '5$' then 5 when n rlike '7$' then 7 when id % 2 = 0 then raise_error('reached') end"
            + " from (select id, concat('n', id) n from range(0, 1000, 1, 1) sort by id)");
    // Java's matcher overflows its stack on the last row, which a dotted I keeps from the kernels.
    String deep =
        "(select id, if(id < 9, concat('GET a', id), concat('\u0130', repeat('ab', 20000 + int(id)))) s from range(0, 10, 1, 1) sort by id)";
    String tests =
        "s ilike 'get%', s rlike '(a|b)+[0-9]', s not rlike 'foo.', s not rlike 'bar.', s not rlike 'baz.'";
    comparison.compareInEachMode(
        "unreached conjunct",
        "select count(*) from " + deep + " where " + tests.replace(", ", " and "));
    comparison.compareInEachMode(
        "unreached flag",
        "select s ilike 'get%', "
            + Jobs.each(5, ", ", i -> "nullif(id, 9) + int(s rlike '(a|b)+" + i + "')")
            + " from "
            + deep);
    comparison.use("generated");
    comparison.compare(
        "many runs",
        "select case "
            + Jobs.each(
                600,
                " ",
                i ->
                    "when "
                        + (i % 4 == 0 ? "id = " + i : "s rlike ' " + i + "[ ,]?'")
                        + " then "
                        + i)
            + " end from t where id < 200");
    comparison.use("whole-stage");
    comparison.compare(
        "conjuncts",
        "select count(*) from t where "
            + Jobs.each(6, " and ", i -> "s not rlike 'conjunct" + i + "|bot'"));
    comparison.compare(
        "row groups",
        "select sum(hash(id, d rlike 'entry.*[05]$', regexp_extract(d, r'y (\\d+)', 1), date(day))) from groups");
    comparison.compare(
        "turning plain",
        "select sum(hash(id, d, d rlike 'turn.*[05]$')) from turning where id % 3 > 0");
    comparison.compare(
        "joined",
        "select sum(hash(a.id, regexp_replace(concat(b.d), '1', ''), a.d rlike '[1-3]$', b.d rlike '[2-4]$')) from groups a join turning b on a.id = b.id + 1");
    comparison.compare(
        "regrouped",
        "select d rlike 'regrouped|7$', count(*) from (select d from groups sort by d) group by 1");
    spark.conf().set("spark.bellows.shadow", true);
    comparison.compare(
        "shadow",
        "select id, "
            + Jobs.each(6, " or ", i -> "s rlike 'shadow" + i + "|404'")
            + ", regexp_extract(u, '(x)(.?)', 1), regexp_extract(u, '(x)(.?)', 2) from t");
    Jobs.printRows(
        spark,
        "explain",
        "explain select " + flags + ", split(u, ',')[0], split(u, ',')[2] from t");
  }

  private void writeTables() {
    String words = Values.WORDS.stream().collect(joining("', '", "'", "'"));
    IntFunction<String> word =
        salt ->
            "elt(int(1 + pmod(xxhash64(key, "
                + salt
                + "), "
                + Values.WORDS.size()
                + ")), "
                + words
                + ")";
    String line = "concat_ws(' ', slice(array(" + Jobs.each(6, ", ", word) + "), 1, int(key % 7)))";
    String text =
        "case when key % 31 = 0 then null when key % 37 = 0 then concat("
            + line
            + ", string(x'E282'), ' 200') else "
            + line
            + " end";
    // The values of u repeat, so Parquet gives it a dictionary.
    write(
        "t",
        "select a.id, a.text s, b.text u from (select id, "
            + text
            + " text from (select id, id key from range("
            + ROWS
            + "))) a"
            + " join (select id, "
            + text
            + " text from (select id, id % 90 key from range("
            + ROWS
            + "))) b on a.id = b.id",
        Map.of());
    // Each row group has other entries, in another order.
    write(
        "groups",
        "select id, if(id % 11 = 0, null, concat('entry ', pmod(xxhash64(id), "
            + DICTIONARY_ENTRIES
            + ") + id div 5000)) d,"
            + " string(date_add(date '2020-01-01', int(pmod(xxhash64(id, 1), 20)))) day from range(0, "
            + DICTIONARY_ROWS
            + ", 1, 1)",
        Map.of("parquet.block.size", "20000"));
    write(
        "turning",
        "select id, concat('turn ', if(id < 10000, id % 40, id)) d from range(0, "
            + DICTIONARY_ROWS
            + ", 1, 1)",
        Map.of("parquet.dictionary.page.size", "4000", "parquet.page.row.count.limit", "700"));
  }

  private void write(String table, String sql, Map<String, String> options) {
    spark.sql(sql).coalesce(1).write().options(options).parquet(table);
    spark.read().parquet(table).createOrReplaceTempView(table);
  }
}
