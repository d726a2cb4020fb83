package dev.bellows.benchmarks.internal.timing;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * Statements that are timed together. The last one's rows are the answer.
 *
 * @param settings those of Spark's that hold for this work alone
 */
public record Work(String name, Map<String, String> settings, List<String> statements)
    implements Serializable {
  public Work(String name, List<String> statements) {
    this(name, Map.of(), statements);
  }

  /** A query that evaluates the expression once for each row of the table. */
  public static Work hashOf(String name, String expression, String table) {
    return new Work(name, List.of("select sum(hash(" + expression + ")) from " + table));
  }
}
