package dev.bellows.benchmarks.internal.queries;

import dev.bellows.benchmarks.internal.timing.SqlFile;
import dev.bellows.benchmarks.internal.timing.Work;
import dev.bellows.benchmarks.internal.timing.Workload;
import java.util.List;
import java.util.Map;

/** An expression over one column of a table. */
record Query(String group, String name, String table, String column, String expression)
    implements Workload {
  private static final Map<String, String> GROUP_TITLES =
      Map.of(
          "short", "`rlike` on 60 digits",
          "rlike", "`rlike` on log lines",
          "dictionary", "`rlike` on 2,000 distinct user agents",
          "cast", "Casts",
          "family", "Extract, replace, split and `LIKE`",
          "format", "Formats");

  static List<Query> all() {
    return SqlFile.read(Query.class, "queries.sql").stream().map(Query::of).toList();
  }

  private static Query of(SqlFile.Entry entry) {
    String[] input = entry.input().split("\\.", -1);
    return new Query(entry.group(), entry.name(), input[0], input[1], entry.sql());
  }

  String groupTitle() {
    return GROUP_TITLES.getOrDefault(group, group);
  }

  @Override
  public Work work() {
    return Work.hashOf(name, expression, table);
  }

  @Override
  public Work floor() {
    return new Work(name, scan().statements());
  }

  /** What is left of the query if the expression is free. */
  Work scan() {
    return Work.hashOf("scan of " + table + "." + column, column + " is null", table);
  }
}
