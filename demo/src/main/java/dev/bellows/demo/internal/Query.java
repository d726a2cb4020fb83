package dev.bellows.demo.internal;

import dev.bellows.jfr.internal.report.ExpressionSummary;
import java.util.List;

/**
 * One step of the log job, in an idiom of its own. No two share a pattern, and only one has casts.
 */
record Query(String title, String sql) implements Step {
  private static final String FOUR_FIELDS = "r'^(\\S+) +(\\S+) +(\\S+) +(.*)$'";

  static List<Query> all(TimeStyle time) {
    return List.of(
        new Query("Only read the lines", "SELECT sum(octet_length(line)) FROM log"),
        new Query(
            "Take lines apart by one pattern",
            """
            SELECT sum(hash(regexp_extract(line, %1$s, 1), regexp_extract(line, %1$s, 2),
                            regexp_extract(line, %1$s, 3), regexp_extract(line, %1$s, 4)))
            FROM log"""
                .formatted(FOUR_FIELDS)),
        new Query(
            "Classify by six rules",
            """
            SELECT CASE WHEN line RLIKE r'(?i)timed out|timeout' THEN 'timeout'
                        WHEN line RLIKE r'(?i)\\b(refused|denied)\\b' THEN 'refused'
                        WHEN line RLIKE r'(?i)fail(ed|ure)|exception' THEN 'failure'
                        WHEN line RLIKE r'\\b(POST|PUT|DELETE) /' THEN 'write'
                        WHEN line RLIKE r'\\b(GET|HEAD) /' THEN 'read'
                        WHEN line RLIKE r'(?i)(customer|user) \\d+' THEN 'activity'
                        ELSE 'other' END, count(*)
            FROM log GROUP BY 1"""),
        new Query(
            "Mask addresses and ids",
            """
            SELECT sum(hash(regexp_replace(
                     regexp_replace(line, r'\\b\\d{1,3}(?:\\.\\d{1,3}){3}\\b', '<ip>'),
                     r'\\b[0-9a-f]{12,}\\b', '<id>')))
            FROM log"""),
        new Query(
            "Add up durations by hour",
            """
            SELECT date_format(%s, 'yyyy-MM-dd HH'), count(*),
                   sum(try_cast(regexp_extract(line, r'(\\d+) ?ms\\b', 1) AS INT))
            FROM log GROUP BY 1"""
                .formatted(time.sql())),
        new Query(
            "Pick a word, and count them",
            """
            SELECT sum(hash(try_element_at(split(line, r'\\s+'), 3), size(split(line, r'\\s+'))))
            FROM log"""),
        new Query(
            "Find long errors, by graphemes",
            """
            SELECT count(*) FROM log
            WHERE line RLIKE r'\\b(ERROR|FATAL)\\b' AND line RLIKE r'^\\X{100}'"""));
  }

  @Override
  public boolean holds(ExpressionSummary expression) {
    return expression.function().startsWith("cast")
        ? sql.contains("cast(")
        : sql.contains("'" + expression.pattern() + "'");
  }
}
