package dev.bellows.it.agent;

import dev.bellows.it.Builds;
import org.apache.spark.sql.SparkSession;

/** Compares queries whose patterns, formats, replacements and numbers come from rows. */
public final class VaryingJob {
  /** Each pattern from a row holds this, so that a search can show that none is reported. */
  static final String SECRET = "zebra";

  static final int LINES = 10_000;
  static final int RULES = 12;
  static final int NEW_PATTERNS = 60_000;

  private final SparkSession spark = SparkSession.builder().getOrCreate();
  private final Comparison comparison = new Comparison(spark);

  private VaryingJob() {}

  public static void main(String[] args) {
    VaryingJob job = new VaryingJob();
    job.spark.conf().set("spark.sql.codegen.fallback", "false");
    job.spark.conf().set("spark.sql.adaptive.enabled", "false");
    job.spark.conf().set("spark.sql.ansi.enabled", "false");
    job.spark.conf().set("spark.sql.legacy.timeParserPolicy", "CORRECTED");
    job.writeTables();
    job.asUsersRunIt();
    job.spark.conf().set("spark.bellows.adaptive", "false");
    job.spark.conf().set("spark.bellows.sample", "0");
    job.onEveryRow();
    job.spark.stop();
  }

  private void asUsersRunIt() {
    comparison.use("whole-stage");
    String join = "select name, count(*) from lines join rules on line rlike rule group by 1";
    comparison.compare("join", join);
    Builds.await();
    comparison.compare("join again", join);
    Jobs.printRows(spark, "explain", "explain " + join);
    String lambda =
        "select id, filter(everyRule, each -> line rlike each) from lines, (select sort_array(collect_list(rule)) everyRule from rules)";
    comparison.compare("lambda", lambda);
    Builds.await();
    comparison.compare("lambda again", lambda);
    comparison.compare("all new", "select sum(int(line rlike novel)) from novelties");
    comparison.compare(
        "invalid late",
        "select count_if(string(id) rlike if(id = 30000, concat('(', id), concat(id % 3, '$'))) from range(0, 40000, 1, 1)");
  }

  private void onEveryRow() {
    String pairs = " from (select * from lines where id < 60) cross join rules";
    comparison.compareInEachMode(
        "functions",
        """
        select id, name, line rlike rule, line like wild, line ilike wild, regexp_extract(line, rule, grp),
          regexp_extract(line, r'(\\w+) (\\d)', grp), regexp_extract_all(line, rule, grp), regexp_count(line, rule),
          regexp_substr(line, rule), regexp_instr(line, rule, grp), regexp_replace(line, rule, rep),
          regexp_replace(line, r'(\\d)', rep), regexp_replace(line, '[a-c]', concat('<', id, '>')),
          regexp_replace(line, rule, '', 2), split(line, rule), split(line, ' ', grp),
          split(line, rule, grp)[1], 'GET 17' rlike rule, line rlike line
        """
            + pairs);
    String formats = " from (select * from lines where id < 60) cross join formats";
    String parse =
        "select id, format, to_timestamp(stamp, format), unix_timestamp(stamp, format), to_unix_timestamp(stamp, format), to_date(stamp, format), to_timestamp_ntz(stamp, format)";
    comparison.compareInEachMode("formats", parse + formats);
    comparison.compareInEachMode(
        "no such group", "select regexp_extract(line, rule, grp + 5)" + pairs);
    comparison.compareInEachMode(
        "bad replacement", "select regexp_replace(line, rule, concat('$', name))" + pairs);
    comparison.compareInEachMode("bad escape", "select line like concat(name, r'\\x')" + pairs);
    comparison.compareInEachMode(
        "bad format", "select to_timestamp(stamp, concat(format, ' {'))" + formats);
    comparison.compareInEachMode(
        "unevaluated argument",
        "select regexp_replace(line, rule, if(rule is null or line is null, raise_error('reached'), 'x'))"
            + pairs);
    spark.conf().set("spark.sql.legacy.timeParserPolicy", "LEGACY");
    comparison.compareInEachMode(
        "legacy", "select id, format, to_timestamp(stamp, format)" + formats);
    spark.conf().set("spark.sql.legacy.timeParserPolicy", "CORRECTED");
    spark.conf().set("spark.sql.columnVector.offheap.enabled", true);
    comparison.compareInEachMode(
        "off the heap",
        "select name, regexp_replace(concat(name, ' 12 GET'), rule, rep) from rules");
  }

  private void writeTables() {
    write(
        "lines",
        """
        select id, case when id %% 17 = 0 then null when id %% 19 = 0 then concat('bad ', string(x'E282'), id)
            else concat(elt(int(1 + id %% 5), 'GET ', 'post ', 'привет ', '😀 ', ''), id, ' abc ', id * 31) end line,
          elt(int(1 + id %% 4), '2021-03-04 05:06:07', '04/03/2021', '2021-02-30 00:00:00', null) stamp
        from range(0, %d, 1, 1)
        """
            .formatted(LINES));
    write(
        "rules",
        """
        select concat('r', n) name, concat(body, '|(%s)') rule, wild, grp, rep from values
          (1, r'(GET) \\d+7', 'GET%%', 1, '$1!'), (2, r'(?i)(POST)', '%%_5 %%', 0, 'plain'), (3, r'(\\d)\\b', '%%', 1, ''),
          (4, r'(\\p{L}+) ', '_ %%', 1, 'é😀'), (5, '(a)(b)?', '%%abc%%1', 2, r'\\$'), (6, r'(\\X{99})', '', 1, 'x'),
          (7, null, null, 1, 'x'), (8, '(3)1', 'post 1%%', null, null), (9, '^(.)', '%%\\\\_%%', 1, string(x'FF')),
          (10, '( +)', 'п%%', 0, '$0$0'), (11, '(x*)', '%%%%2', 1, '-'), (12, '(1|2)$', '%%7', 1, 'plain') rules(n, body, wild, grp, rep)
        """
            .formatted(SECRET));
    write(
        "novelties",
        "select string(id) line, concat('%s|', id * 7) novel from range(%d)"
            .formatted(SECRET, NEW_PATTERNS));
    write(
        "formats",
        "select * from values ('yyyy-MM-dd HH:mm:ss'), ('dd/MM/yyyy'), ('MM/dd/yyyy'), (null), (\"yyyy'"
            + SECRET
            + "'\"), ('yyyy G') formats(format)");
  }

  private void write(String table, String sql) {
    spark.sql(sql).coalesce(1).write().parquet(table);
    spark.read().parquet(table).createOrReplaceTempView(table);
  }
}
