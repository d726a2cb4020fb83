package dev.bellows.benchmarks.internal.tables;

import static dev.bellows.benchmarks.internal.tables.Sql.below;
import static dev.bellows.benchmarks.internal.tables.Sql.concat;
import static dev.bellows.benchmarks.internal.tables.Sql.oneOf;
import static dev.bellows.benchmarks.internal.tables.Sql.text;

import java.util.List;

/** The Parquet tables that whole queries read. */
public final class QueryTables {
  /** The rows of each table. */
  public static final long ROWS = 1_000_000;

  public static final List<Table> ALL =
      List.of(
          Table.parquet("digits", ROWS, "repeat(cast(xxhash64(id) % 1000000 as string), 10) as s"),
          Table.parquet(
              "lines", ROWS, "if(" + below(50, 1) + " = 0, null, " + logLine() + ") as s"),
          Table.parquet("agents", ROWS, userAgent(2000) + " as s"),
          Table.parquet(
              "stamps",
              ROWS,
              stamp("yyyy-MM-dd HH:mm:ss") + " as seconds",
              stamp("yyyy-MM-dd'T'HH:mm:ss.SSSSSS") + " as micros",
              stamp("yyyy-MM-dd'T'HH:mm:ss.SSS'Z'") + " as zulu",
              stampWithOffset() + " as shifted",
              stampWithRegion() + " as region",
              dirtyStamp() + " as dirty"));

  private QueryTables() {}

  private static String stamp(String format) {
    return Sql.stamp(format, 0);
  }

  private static String stampWithOffset() {
    return concat(stamp("yyyy-MM-dd'T'HH:mm:ss"), text(3, "+05:30", "-08:00", "+01:00", "+00:00"));
  }

  private static String stampWithRegion() {
    return concat(
        stamp("yyyy-MM-dd HH:mm:ss "),
        text(4, "Europe/Berlin", "Asia/Tokyo", "America/New_York", "UTC"));
  }

  private static String dirtyStamp() {
    return "case %s when 0 then %s when 1 then %s when 2 then %s else %s end"
        .formatted(
            below(10, 5),
            text(6, "", "N/A", "0000-00-00 00:00:00", "2021-02-30 10:00:00"),
            stamp(" yyyy-M-d H:m:s "),
            stamp("MM/dd/yyyy HH:mm"),
            stamp("yyyy-MM-dd HH:mm:ss.SSS"));
  }

  private static String logLine() {
    return "concat(%s, %s, ' [pool-', %s, '-thread-', %s, '] ', %s, ': ', %s)"
        .formatted(
            stamp("yyyy-MM-dd HH:mm:ss,SSS "),
            text(
                7, "INFO ", "INFO ", "INFO ", "INFO ", "INFO ", "INFO ", "DEBUG", "DEBUG", "WARN ",
                "ERROR"),
            below(8, 8),
            below(64, 9),
            text(
                16,
                "org.example.http.Server",
                "org.example.storage.BlockManager",
                "org.example.auth.Accounts",
                "org.example.scheduler.TaskSet"),
            logMessage());
  }

  private static String logMessage() {
    String ip =
        "concat_ws('.', 10, %s, %s, %s)".formatted(below(256, 10), below(256, 11), below(256, 12));
    String uuid =
        "regexp_replace(md5(cast(id as string)), '(.{8})(.{4})(.{4})(.{4})', '$1-$2-$3-$4-')";
    String number = below(100_000, 13);
    return oneOf(
        17,
        concat(
            "'Finished task '",
            number,
            "' in stage '",
            below(90, 14),
            "' and sent the result to the driver, took '",
            below(5000, 15),
            "' ms'"),
        concat(
            "'Accepted connection from '", ip, "' port='", below(65536, 14), "' protocol=https'"),
        concat("'Request '", uuid, "' completed with status=200 bytes='", number),
        concat(
            "'GET /static/assets/'",
            number,
            "'/thumbnail'",
            text(14, ".png", ".jpeg", ".css", ".js", ".html")),
        concat(
            "'Block broadcast_'",
            number,
            "' stored as values in memory (estimated size '",
            below(900, 14),
            "' KiB)'"),
        concat(
            "'Cache lookup for key=session_'",
            number,
            "' region=eu_west result='",
            text(14, "hit", "miss")),
        concat(
            "'Scheduled compaction of segment '",
            number,
            "' after the retention check found no open readers'"),
        concat(
            text(
                14,
                "Password changed for user",
                "Newsletter sent to user",
                "Bestellung für Müller an user"),
            number,
            "'@example.org'"),
        concat(
            text(
                14,
                "Connection reset by peer",
                "Read timed out",
                "Permission denied",
                "java.io.IOException: Broken pipe",
                "Retrying after backoff",
                "接続を再試行します"),
            "' while talking to worker '",
            number));
  }

  /** Draws each part from a number below {@code distinct} and not from the row's own. */
  private static String userAgent(int distinct) {
    String ending =
        text(
            23,
            " Safari/537.36",
            " Safari/537.36",
            " Mobile Safari/537.36",
            " Mobile Safari/537.36",
            " (compatible; ExampleBot/2.1)");
    return WebTraffic.chrome(20, "100 + " + below(40, 21), "'.0.'", below(7000, 22), ending)
        .replace("(id,", "(" + below(distinct, 2) + ",");
  }
}
