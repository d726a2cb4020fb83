package dev.bellows.it.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** Numbers, printed times, URLs and delimited text, with the agent off and on. */
public final class ConversionsJob {
  private static final List<String> AMOUNTS =
      List.of(
          "12",
          " -7 ",
          "127",
          "128",
          "1.5",
          "99.995",
          "-0.0",
          "1e3",
          "1e400",
          "1d",
          "0x1p3",
          "NaN",
          "-inf",
          "0.99999999999999999",
          "123456789012345678901234567890.5",
          "0e38",
          "\u0661\u0662",
          "\0011",
          "n/a",
          "",
          "yes",
          "F");
  private static final List<String> URLS =
      List.of(
          "https://me@www.example.org:80/a/b%20c/d?q=x+y&sort=up&flag#top",
          "http://example.org",
          "/a/b?q=1",
          "http://a_b.example.org/?sort=",
          "http://[::1]/?q=6",
          "http://example.org/\u00e9?q=\ud83d\ude00",
          "mailto:a@example.org",
          "",
          "http://example.org/a b?q=1");
  private static final List<Long> MICROS =
      List.of(
          0L,
          -1L,
          1_615_717_800_000_000L,
          1_636_275_600_120_000L,
          -3_000_000_000_000_000L,
          -62_200_000_000_000_000L,
          253_402_400_000_000_000L);

  private static final String NUMBERS =
      "double(amount), float(amount), boolean(amount), cast(amount as decimal(4, 2)), cast(amount as decimal(38, 18)),"
          + " int(cast(amount as decimal(18, 17))), try_cast(amount as tinyint), try_cast(amount as smallint), try_cast(amount as int),"
          + " try_cast(amount as bigint), try_cast(amount as double)";
  private static final String TIMES =
      "string(seen), string(local), string(day), date_format(seen, 'EEE, d MMM yyyy hh:mm:ss.SSS a XXX'),"
          + " date_format(day, 'yyyyMMdd HH'), date_format(local, 'yyyy-MM-dd HH z'), from_unixtime(epoch),"
          + " from_unixtime(epoch, 'yy/M/d'), date_format(seen, if(id = 1, 'yyyy', 'MM'))";
  private static final String PARTS =
      "parse_url(url, 'HOST'), parse_url(url, 'QUERY', 'q'), parse_url(url, 'REF'), parse_url(url, 'PATH'), parse_url(url, 'HOST') is null,"
          + " parse_url(url, if(id = 1, 'HOST', 'PATH')), str_to_map(parse_url(url, 'QUERY'), '&', '=')['sort']";
  private static final String PIECES =
      "split_part(url, '/', 3), split_part(url, '://', -1), split_part(url, '', 1), str_to_map(url, '[?&]', '='),"
          + " str_to_map(url, '&', '=')['sort'], str_to_map(url, '&', '=')['flag#top'], element_at(str_to_map(url, '&', '='), 'none')";
  private static final String MANY_PARTS =
      Jobs.each(8, ", ", n -> "split_part(url, '.', %d)".formatted(n < 4 ? n + 1 : 3 - n));

  private final SparkSession spark = SparkSession.builder().getOrCreate();
  private final Comparison comparison = new Comparison(spark);

  private ConversionsJob() {}

  public static void main(String[] args) {
    ConversionsJob job = new ConversionsJob();
    job.set("codegen.fallback", "false");
    job.set("adaptive.enabled", "false");
    job.set("ansi.enabled", "false");
    job.set("session.timeZone", "America/Los_Angeles");
    job.set("legacy.timeParserPolicy", "CORRECTED");
    job.set("parquet.outputTimestampType", "TIMESTAMP_MICROS");
    job.set("parquet.datetimeRebaseModeInWrite", "CORRECTED");
    job.writeTable();
    job.answers();
    job.settings();
    job.errors();
    job.spark.stop();
  }

  private void writeTable() {
    List<Row> rows = new ArrayList<>();
    for (int id = 0; id < 3 * AMOUNTS.size(); id++) {
      rows.add(
          RowFactory.create(
              id,
              AMOUNTS.get(id % AMOUNTS.size()),
              URLS.get(id % URLS.size()).getBytes(UTF_8),
              MICROS.get(id % MICROS.size())));
    }
    rows.add(RowFactory.create(-1, null, null, null));
    rows.add(RowFactory.create(-2, "1", new byte[] {'a', '.', (byte) 0xE2, '=', '/'}, 5L));
    spark
        .createDataFrame(
            rows, StructType.fromDDL("id int, amount string, url binary, micros bigint"))
        .selectExpr(
            "id",
            "amount",
            "string(url) url",
            "timestamp_micros(micros) seen",
            "micros div 1000000 epoch")
        .selectExpr("*", "cast(seen as timestamp_ntz) local", "date(seen) day")
        .coalesce(1)
        .write()
        .parquet("rows");
    spark.read().parquet("rows").createOrReplaceTempView("t");
  }

  private void answers() {
    String all =
        "select id, " + String.join(", ", NUMBERS, TIMES, PARTS, PIECES, MANY_PARTS) + " from t";
    spark.conf().set("spark.bellows.sample", 0);
    comparison.compareInEachMode("on kernels", all);
    spark.conf().set("spark.bellows.sample", 1);
    comparison.compareInEachMode("sampled", all);
    spark.conf().set("spark.bellows.sample", 0);
    comparison.use("whole-stage");
    // Without parse_url, which keeps Spark 3 from whole-stage code.
    comparison.compare(
        "one stage", "select id, " + String.join(", ", NUMBERS, TIMES, PIECES) + " from t");
    comparison.compare(
        "kept",
        "select max(string(seen)), min(split_part(url, '/', 3)), sum(cast(amount as decimal(9, 2))), sort_array(collect_list(str_to_map(url, '&', '=')['sort'])) from t");
    comparison.compare(
        "common subexpressions",
        "select date_format(day, 'y'), unix_micros(timestamp(day)), hour(day), size(str_to_map(url)), str_to_map(url)['http'], map_keys(str_to_map(url)) from t");
  }

  private void settings() {
    set("legacy.timeParserPolicy", "LEGACY");
    comparison.compare("legacy", "select id, " + TIMES + " from t");
    set("legacy.timeParserPolicy", "CORRECTED");
    set("legacy.allowNegativeScaleOfDecimal", "true");
    comparison.compare(
        "negative scale", "select cast(amount as decimal(3, 0)) * 1e2BD, amount = 1e2BD from t");
    set("mapKeyDedupPolicy", "LAST_WIN");
    comparison.compareInEachMode(
        "last wins",
        "select str_to_map(url, '', 'x'), str_to_map(url, '/', ':'), str_to_map(concat('a:1,b,a:', id))['a'] from t");
    set("mapKeyDedupPolicy", "EXCEPTION");
    comparison.compareInEachMode(
        "caught duplicate",
        "select id, string(try_to_binary(str_to_map(if(id = 3, 'a:1,a:2', 'a:3'))['a'], 'utf-8')) from range(0, 9, 1, 1)");
    comparison.use("whole-stage");
    spark.conf().set("spark.bellows.cast.enabled", false);
    comparison.compare("casts off", "select cast(amount as decimal(7, 3)) from t");
    spark.conf().unset("spark.bellows.cast.enabled");
  }

  private void errors() {
    set("ansi.enabled", "true");
    comparison.compare(
        "error in a common map",
        "select int(amount), str_to_map(concat('a,a,', id))['a'], str_to_map(concat('a,a,', id))['b'] from t where amount = 'n/a'");
    comparison.compareInEachMode(
        "ansi",
        "select int(amount), tinyint(amount),"
            + " cast(amount as decimal(9, 2)) + cast(amount as decimal(18, 2)), round(cast(amount as decimal(9, 2)), -1) from t where amount in ('12', ' -7 ', '127')");
    comparison.compare(
        "nines",
        "select int(cast(concat('0.', repeat('9', int(id))) as decimal(18, 17))) from range(12, 18)");
    for (String decimal :
        List.of(
            "cast(%s as decimal(18, 9))",
            "from_json(concat('[', %s, ']'), 'array<decimal(18, 9)>')[0]")) {
      comparison.compareInEachMode(
          "a decimal's form shows in " + decimal.substring(0, 4),
          "select bigint(cast(%s as decimal(38, 20))), int(cast(100000000 + id as decimal(18, 9)) - %s) from range(3)"
              .formatted(
                  decimal.formatted("string(id)"), decimal.formatted("concat('0.00000000', id)")));
    }
    for (String call :
        List.of(
            "double(amount)",
            "int(amount)",
            "cast(amount as decimal(2, 0))",
            "boolean(amount)",
            "parse_url(url, 'HOST')",
            "parse_url(url, 'QUERY', '(')",
            "str_to_map(concat(url, ',a,a'))",
            "str_to_map(concat(url, ',a,a'))['x']",
            "split_part(url, '/', 0)",
            "date_format(seen, 'YYYY')")) {
      for (String mode : List.of("whole-stage", "interpreted")) {
        comparison.use(mode);
        comparison.compare("error " + mode + " " + call, "select " + call + " from t");
      }
    }
  }

  private void set(String key, String value) {
    spark.conf().set("spark.sql." + key, value);
  }
}
