package dev.bellows.benchmarks.internal.tables;

import static dev.bellows.benchmarks.internal.tables.Sql.below;
import static dev.bellows.benchmarks.internal.tables.Sql.moment;
import static dev.bellows.benchmarks.internal.tables.Sql.stamp;
import static dev.bellows.benchmarks.internal.tables.Sql.text;

/** The tables that whole jobs read. */
public final class JobTables {
  /** The columns of {@link #WIDE}, which are named {@code c0}, {@code c1} and so on. */
  public static final int WIDE_COLUMNS = 60;

  public static final Table ACCESS =
      new Table("access", "text", 500_000, WebTraffic.accessLine() + " as value", "", "");
  public static final Table HITS = Table.parquet("hits", 1_000_000, WebTraffic.url() + " as url");
  public static final Table VISITS =
      Table.parquet("visits", 100_000, WebTraffic.userAgent() + " as agent");
  public static final Table TICKETS =
      Table.parquet("tickets", 300_000, Prose.ticket() + " as body");
  public static final Table PAGES = Table.parquet("pages", 8_000, Prose.page() + " as text");
  public static final Table RUSSIAN =
      Table.parquet("russian", 300_000, Prose.russian(12) + " as text");

  public static final Table GREEK = sentences("greek", Alphabet.GREEK);
  public static final Table ARABIC = sentences("arabic", Alphabet.ARABIC);
  public static final Table CHINESE = sentences("chinese", Alphabet.CHINESE);
  public static final Table EVENTS_CSV =
      events("events_csv", "csv", "yyyy-MM-dd HH:mm:ss", "header 'true'");
  public static final Table EVENTS_US =
      events(
          "events_us",
          "csv",
          "MM/dd/yyyy hh:mm:ss a",
          "header 'true', timestampFormat 'MM/dd/yyyy hh:mm:ss a'");
  public static final Table EVENTS_JSON =
      events("events_json", "json", "yyyy-MM-dd'T'HH:mm:ss.SSSXXX", "");

  /** Numbers, dates and times that are all still strings. */
  public static final Table BRONZE =
      Table.parquet(
          "bronze",
          1_000_000,
          "string(" + below(1_000_000_000_000L, 50) + ") as key",
          "string(" + below(1_000_000, 51) + ") as quantity",
          money(52) + " as price",
          "string(" + below(100_000_000, 54) + " / 1e6) as latitude",
          text(55, "true", "false") + " as paid",
          stamp("yyyy-MM-dd", 56) + " as day",
          stamp("yyyy-MM-dd HH:mm:ss", 57) + " as seen",
          dirty(money(58), 60) + " as dirty_price",
          dirty("string(" + below(1_000_000, 62) + ")", 63) + " as dirty_count");

  /** Dates and times that have their types. */
  public static final Table SILVER =
      Table.parquet(
          "silver",
          1_000_000,
          moment(70) + " as seen",
          "date(" + moment(71) + ") as day",
          "1420070400 + " + below(315_360_000, 72) + " as epoch");

  public static final Table WIDE =
      Table.parquet("wide", 100_000, Sql.each(WIDE_COLUMNS, ", ", JobTables::wideColumn));

  private JobTables() {}

  private static Table sentences(String name, Alphabet alphabet) {
    return Table.parquet(name, 100_000, alphabet.sentence() + " as text");
  }

  private static Table events(String name, String format, String timeFormat, String options) {
    String amount = format.equals("json") ? "double(" + money(43) + ")" : money(43);
    String columns =
        Sql.list(
            "id",
            stamp(timeFormat, 40) + " as created",
            stamp(timeFormat, 41) + " as updated",
            stamp("yyyy-MM-dd", 42) + " as day",
            amount + " as amount",
            text(45, "view", "click", "order", "refund") + " as kind");
    String schema =
        "id long, created timestamp, updated timestamp, day date, amount decimal(12, 2), kind string";
    return new Table(name, format, 500_000, columns, schema, options);
  }

  private static String wideColumn(int number) {
    return "if(%s = 0, null, %s) as c%s"
        .formatted(below(20, number), stamp("yyyy-MM-dd", 100 + number), number);
  }

  /** Uses the salt and the next one. */
  private static String money(int salt) {
    return Sql.concat(below(20_000, salt), "'.'", "lpad(" + below(100, salt + 1) + ", 2, '0')");
  }

  /** Junk in a fifth of the rows. Uses the salt and the next one. */
  private static String dirty(String value, int salt) {
    String junk = text(salt + 1, "", "N/A", "null", "-", "1,250.00", "unknown");
    return "if(%s = 0, %s, %s)".formatted(below(5, salt), junk, value);
  }
}
