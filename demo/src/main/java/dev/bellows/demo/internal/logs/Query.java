package dev.bellows.demo.internal.logs;

import dev.bellows.jfr.internal.report.ExpressionSummary;
import java.util.List;

/** One question to a table of log lines. No two share a function and a pattern. */
record Query(String name, String sql) {
  static List<Query> all(TimeStyle time) {
    return List.of(
        new Query("Read the lines (no regex)", "SELECT sum(octet_length(line)) FROM log"),
        new Query(
            "Count failures",
            """
            SELECT count(*) FROM log
            WHERE line RLIKE r'(?i)\\b(error|failed|exception|timed out|refused|denied)\\b'"""),
        new Query(
            "Find IP addresses",
            "SELECT sum(hash(regexp_extract(line, r'\\b(\\d{1,3}(?:\\.\\d{1,3}){3})\\b', 1))) FROM log"),
        new Query(
            "Count lines by hour",
            "SELECT unix_seconds(%s) DIV 3600, count(*) FROM log GROUP BY 1".formatted(time.sql())),
        new Query("Mask numbers", "SELECT sum(hash(regexp_replace(line, r'\\d+', '#'))) FROM log"),
        new Query("Count words", "SELECT sum(size(split(line, r'\\s+'))) FROM log"),
        new Query(
            "Find long errors, by graphemes",
            """
            SELECT count(*) FROM log
            WHERE line RLIKE r'\\b(ERROR|FATAL)\\b' AND line RLIKE r'^\\X{100}'"""));
  }

  boolean holds(ExpressionSummary expression) {
    return expression.function().equals("cast")
        ? sql.contains("cast(")
        : sql.contains("'" + expression.pattern() + "'");
  }
}
