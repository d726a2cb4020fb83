package dev.bellows.benchmarks.internal.timing;

import java.util.List;
import java.util.Map;

/**
 * Statements that are timed together.
 *
 * @param settings those of Spark's that hold for this work alone
 * @param readBack statements that follow, untimed. The last of all statements gives the answer.
 */
public record Work(
    String name, Map<String, String> settings, List<String> statements, List<String> readBack)
    implements Request {
  public Work(String name, List<String> statements) {
    this(name, Map.of(), statements, List.of());
  }

  /** A query that evaluates the expression once for each row of the table. */
  public static Work hashOf(String name, String expression, String table) {
    return new Work(name, List.of("select sum(hash(" + expression + ")) from " + table));
  }

  public Work withReadBack(List<String> untimed) {
    return new Work(name, settings, statements, untimed);
  }
}
