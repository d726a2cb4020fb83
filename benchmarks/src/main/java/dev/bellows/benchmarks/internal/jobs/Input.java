package dev.bellows.benchmarks.internal.jobs;

import dev.bellows.benchmarks.internal.tables.CsvTables;
import dev.bellows.benchmarks.internal.tables.JobTables;
import dev.bellows.benchmarks.internal.tables.JsonTables;
import dev.bellows.benchmarks.internal.tables.Sql;
import dev.bellows.benchmarks.internal.tables.Table;
import java.util.Optional;

/**
 * What a job reads.
 *
 * @param table empty if the job makes up its rows itself
 * @param floorSql reads the same and does none of the work, to show how much there is to gain
 */
record Input(Optional<Table> table, String floorSql) {
  /** The input that a job's heading names. */
  static Input named(String name) {
    return switch (name) {
      case "access" -> lengths(JobTables.ACCESS, "value");
      case "hits" -> lengths(JobTables.HITS, "url");
      case "visits" -> lengths(JobTables.VISITS, "agent");
      case "russian" -> lengths(JobTables.RUSSIAN, "text");
      case "greek" -> lengths(JobTables.GREEK, "text");
      case "arabic" -> lengths(JobTables.ARABIC, "text");
      case "chinese" -> lengths(JobTables.CHINESE, "text");
      case "bronze" ->
          lengths(JobTables.BRONZE, "key", "quantity", "price", "latitude", "paid", "day", "seen");
      case "dirty" -> lengths(JobTables.BRONZE, "dirty_price", "dirty_count");
      case "wide" ->
          select(JobTables.WIDE, Sql.each(JobTables.WIDE_COLUMNS, ", ", i -> length("c" + i)));
      case "tickets" -> select(JobTables.TICKETS, "body");
      case "pages" -> select(JobTables.PAGES, "text");
      case "silver" -> select(JobTables.SILVER, "*");
      case "csv" -> eventsAsStrings(JobTables.EVENTS_CSV, ", header 'true'");
      case "us" -> eventsAsStrings(JobTables.EVENTS_US, ", header 'true'");
      case "json" -> eventsAsStrings(JobTables.EVENTS_JSON, "");
      case "clicks" -> payloads(JsonTables.CLICKS);
      case "tenth_dirty" -> payloads(JsonTables.TENTH_DIRTY);
      case "all_dirty" -> payloads(JsonTables.ALL_DIRTY);
      case "keyed" -> payloads(JsonTables.KEYED);
      case "compact_100b" -> payloads(JsonTables.orders(name, 100, false));
      case "compact_10kb" -> payloads(JsonTables.orders(name, 10_000, false));
      case "compact_1mb" -> payloads(JsonTables.orders(name, 1_000_000, false));
      case "spaced_100b" -> payloads(JsonTables.orders(name, 100, true));
      case "spaced_10kb" -> payloads(JsonTables.orders(name, 10_000, true));
      case "spaced_1mb" -> payloads(JsonTables.orders(name, 1_000_000, true));
      case "click_lines" -> lines(JsonTables.CLICKS_JSON);
      case "event_lines" -> lines(JobTables.EVENTS_JSON);
      case "tenth_dirty_lines" -> lines(JsonTables.TENTH_DIRTY_LINES);
      case "all_dirty_lines" -> lines(JsonTables.ALL_DIRTY_LINES);
      case "event_csv_lines" -> lines(JobTables.EVENTS_CSV);
      case "trip_column" -> payloads(CsvTables.TRIP_COLUMN);
      case "trips" -> lines(CsvTables.TRIPS);
      case "narrow" -> lines(CsvTables.NARROW);
      case "broad" -> lines(CsvTables.BROAD);
      case "quoted" -> lines(CsvTables.QUOTED);
      case "cyrillic" -> lines(CsvTables.CYRILLIC);
      case "decimal_commas" -> lines(CsvTables.DECIMAL_COMMAS);
      case "tenth_malformed" -> lines(CsvTables.TENTH_MALFORMED);
      case "crlf" -> lines(CsvTables.CRLF);
      case "latin_1" -> lines(CsvTables.LATIN_1);
      case "few_events_us" -> lines(CsvTables.FEW_EVENTS_US);
      case "tiny_files" -> lines(CsvTables.TINY_FILES);
      case "multiline" -> lines(CsvTables.MULTILINE);
      case "nothing" -> new Input(Optional.empty(), "select id from range(0, 200, 1, 20)");
      default -> throw new IllegalStateException("No input is called " + name);
    };
  }

  private static Input select(Table table, String columns) {
    return new Input(Optional.of(table), "select " + columns + " from " + table.name());
  }

  private static Input lengths(Table table, String... columns) {
    return select(table, Sql.each(columns.length, ", ", i -> length(columns[i])));
  }

  private static Input payloads(Table table) {
    return lengths(table, "payload");
  }

  /** The floor of a file that is parsed whole is its lines, read as text. */
  private static Input lines(Table table) {
    return new Input(
        Optional.of(table),
        """
        create or replace temporary view raw using text options (path ${folder}); \
        select octet_length(value) from raw\
        """);
  }

  private static String length(String column) {
    return "octet_length(" + column + ")";
  }

  private static Input eventsAsStrings(Table table, String options) {
    return new Input(
        Optional.of(table),
        """
        create or replace temporary view raw \
        (id string, created string, updated string, day string, amount string, kind string) \
        using %s options (path ${folder}%s); select * from raw\
        """
            .formatted(table.format(), options));
  }
}
