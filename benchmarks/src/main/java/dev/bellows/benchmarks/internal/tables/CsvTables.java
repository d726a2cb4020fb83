package dev.bellows.benchmarks.internal.tables;

import static dev.bellows.benchmarks.internal.tables.Sql.below;
import static dev.bellows.benchmarks.internal.tables.Sql.stamp;
import static dev.bellows.benchmarks.internal.tables.Sql.text;

import java.util.List;

/** The tables of the CSV jobs. */
public final class CsvTables {
  private static final String HEADER = "header 'true'";
  private static final String SECONDS = "yyyy-MM-dd HH:mm:ss";
  private static final int BROAD_COLUMNS = 300;

  private static final List<String> FARES =
      List.of("fare", "extra", "tax", "tip", "tolls", "surcharge", "total");

  public static final String TRIP_SCHEMA =
      """
      vendor int, pickup timestamp, dropoff timestamp, passengers int, distance double, \
      stored string, longitude double, latitude double, zone string, payment string, \
      """
          + Sql.each(FARES.size(), ", ", i -> FARES.get(i) + " double");

  public static final String SALE_SCHEMA =
      "id long, ordered timestamp, shipped timestamp, due date, price double, city string";

  private static final String DUE = stamp("yyyy-MM-dd", 132);
  private static final String PRICE = "string(" + below(200_000, 133) + " / 100)";

  /** Half of them have a letter beyond ASCII, and all fit Latin-1. */
  private static final String CITY =
      text(134, "Köln", "Málaga", "Besançon", "Oslo", "Leeds", "Porto");

  private static final String SALE = sale(DUE, PRICE, CITY);

  /** Taxi rides, in seventeen columns. */
  public static final Table TRIPS = csv("trips", 400_000, trip(), TRIP_SCHEMA, HEADER);

  /** In Parquet, each ride's line is the column {@code payload}. */
  public static final Table TRIP_COLUMN =
      Table.parquet("trip_column", 150_000, line(trip()) + " as payload");

  public static final Table NARROW =
      csv(
          "narrow",
          1_000_000,
          Sql.list("id", PRICE + " as price", text(135, "card", "cash") + " as payment"),
          "id long, price double, payment string",
          HEADER);

  /** Its columns {@code c0}, {@code c1} and so on are integers, doubles and words by turns. */
  public static final Table BROAD =
      csv(
          "broad",
          20_000,
          Sql.each(BROAD_COLUMNS, ", ", i -> broadValue(i) + " as c" + i),
          Sql.each(
              BROAD_COLUMNS,
              ", ",
              i -> "c" + i + " " + List.of("int", "double", "string").get(i % 3)),
          HEADER);

  public static final Table QUOTED =
      sales(
          "quoted",
          400_000,
          sale(DUE, PRICE, text(134, "Leeds", "Oslo", "Portland, Oregon", "The \"Big\" Apple")),
          "quoteAll 'true', escape '\"'");

  /** About 2 KB of text in a line. Nearly every one has a comma, and so is quoted. */
  public static final Table CYRILLIC =
      csv(
          "cyrillic",
          30_000,
          "id, replace(" + Prose.russian(150) + ", 'и ', 'и, ') as body",
          "id long, body string",
          HEADER);

  /** No price is a DOUBLE to Spark, so every line is malformed. */
  public static final Table DECIMAL_COMMAS =
      sales(
          "decimal_commas", 50_000, sale(DUE, "replace(" + PRICE + ", '.', ',')", CITY), "sep ';'");

  /** One line in twenty has no date for its day, and another no number for its price. */
  public static final Table TENTH_MALFORMED =
      csv(
          "tenth_malformed",
          200_000,
          sale(inTwenty(0, "'unknown'", DUE), inTwenty(1, "'N/A'", PRICE), CITY),
          SALE_SCHEMA,
          HEADER);

  /** Text with CR LF and no header. One line in twenty is empty, and another has only commas. */
  public static final Table CRLF =
      new Table(
          "crlf",
          "text",
          400_000,
          Sql.concat(inTwenty(0, "''", inTwenty(1, "',,,,,'", line(SALE))), "'\\r'") + " as value",
          "",
          "");

  public static final Table LATIN_1 = sales("latin_1", 300_000, SALE, "encoding 'ISO-8859-1'");

  /** 300 files. */
  public static final Table TINY_FILES = sales("tiny_files", 6_000, SALE, "maxRecordsPerFile '20'");

  /** A quarter of the records have a line break in a field. */
  public static final Table MULTILINE =
      sales(
          "multiline",
          400_000,
          sale(DUE, PRICE, text(134, "Leeds", "Oslo", "Porto", "4 Mill Lane\nYork")),
          "multiLine 'true'");

  /** Fewer of the events, since the LEGACY parser is slow. */
  public static final Table FEW_EVENTS_US = JobTables.EVENTS_US.withRows(150_000);

  private CsvTables() {}

  private static Table csv(String name, long rows, String columns, String schema, String options) {
    return new Table(name, "csv", rows, columns, schema, options);
  }

  private static Table sales(String name, long rows, String columns, String options) {
    return csv(name, rows, columns, SALE_SCHEMA, Sql.list(HEADER, options));
  }

  private static String sale(String due, String price, String city) {
    return Sql.list(
        "id",
        stamp(SECONDS, 130) + " as ordered",
        stamp(SECONDS, 131) + " as shipped",
        due + " as due",
        price + " as price",
        city + " as city");
  }

  private static String trip() {
    return Sql.list(
        "int(1 + " + below(2, 110) + ") as vendor",
        stamp(SECONDS, 111) + " as pickup",
        stamp(SECONDS, 112) + " as dropoff",
        "if(%s = 0, null, int(%s)) as passengers".formatted(below(20, 113), below(6, 114)),
        below(3000, 115) + " / 100 as distance",
        text(116, "N", "N", "N", "Y") + " as stored",
        "-74 + " + below(1_000_000, 117) + " / 1000000 as longitude",
        "40 + " + below(1_000_000, 118) + " / 1000000 as latitude",
        text(119, "Harbour Road", "Airport, Terminal 4", "Old Town", "Market Square", "Café Row")
            + " as zone",
        text(120, "card", "cash") + " as payment",
        Sql.each(FARES.size(), ", ", i -> below(4000, 121 + i) + " / 100 as " + FARES.get(i)));
  }

  private static String broadValue(int column) {
    return switch (column % 3) {
      case 0 -> below(100_000, column);
      case 1 -> below(100_000, column) + " / 100";
      default -> text(column, "yes", "no", "unknown");
    };
  }

  private static String line(String columns) {
    return "to_csv(struct(" + columns + "))";
  }

  /** The odd value in one row of twenty. Different turns, from 0 to 19, never share a row. */
  private static String inTwenty(int turn, String odd, String usual) {
    return "if(%s = %s, %s, %s)".formatted(below(20, 136), turn, odd, usual);
  }
}
