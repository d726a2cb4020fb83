package dev.bellows.cli.internal.doctor;

import static java.util.stream.Collectors.joining;

import dev.bellows.kernels.internal.spec.SqlFunction;
import dev.bellows.kernels.internal.spec.SqlFunctions;
import java.util.List;

/** The query of the self-test: a column for each of {@link SqlFunctions#all}, in that order. */
final class SelfTestQuery {
  /** Rows that match and rows that do not, in and beyond ASCII, and times around a clock change. */
  private static final String ROWS =
      """
      SELECT
        concat(elt(int(id % 6) + 1, 'GET /api/items 200 in 12 ms', 'ERROR for ana@example.org',
          'Zeit\u00fcberschreitung: timed out, retry=3', '\u63a5\u7d9a error \ud83d\ude00 7 ms', '', NULL),
          repeat(' x', int(id % 41))) AS line,
        elt(int(id % 5) + 1, concat('2024-03-10 0', id % 10, ':30:00'), '2024-11-03 01:30:00',
          '2021-11-22T10:54:27.123+08:00', '2023-02-29 00:00:00', 'soon') AS stamp
      FROM range(0, 300, 1, 1) SORT BY id DESC""";

  /** The same with columns that have each row in JSON and in CSV. */
  static final String DOCUMENTS =
      "SELECT *, to_json(struct(line, stamp)) AS document, to_csv(struct(line, stamp)) AS fields FROM ("
          + ROWS
          + ")";

  /** One of those columns, saved as lines in the test's own folder, and read as a view. */
  record Saved(String column, String view, String format) {
    String file() {
      return view + "." + format;
    }

    /** Has Spark infer the file's schema. */
    String createView() {
      return "CREATE OR REPLACE TEMPORARY VIEW %s USING %s OPTIONS (path '%s', inferSchema 'true')"
          .formatted(view, format, file());
    }
  }

  static final List<Saved> FILES =
      List.of(new Saved("document", "records", "json"), new Saved("fields", "lines", "csv"));

  private SelfTestQuery() {}

  static String sql() {
    String columns = SqlFunctions.all().stream().map(SqlFunction::example).collect(joining(", "));
    return "SELECT " + columns + " FROM (" + DOCUMENTS + ")";
  }
}
